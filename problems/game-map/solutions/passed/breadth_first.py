from collections import deque


def solution(maps):
    height, width = len(maps), len(maps[0])
    cells_to = {(0, 0): 1}
    queue = deque([(0, 0)])
    while queue:
        row, column = queue.popleft()
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 0 <= r < height and 0 <= c < width and maps[r][c] and (r, c) not in cells_to:
                cells_to[r, c] = cells_to[row, column] + 1
                queue.append((r, c))
    return cells_to.get((height - 1, width - 1), -1)
