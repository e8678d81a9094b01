# Too slow: a cell is marked only when it leaves the queue, so every shortest path queues it again.
from collections import deque


def solution(maps):
    height, width = len(maps), len(maps[0])
    queue = deque([(0, 0, 1)])
    while queue:
        row, column, cells = queue.popleft()
        if (row, column) == (height - 1, width - 1):
            return cells
        maps[row][column] = 0
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 0 <= r < height and 0 <= c < width and maps[r][c]:
                queue.append((r, c, cells + 1))
    return -1
