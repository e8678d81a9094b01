# Wrong: the way to the exit may lead back through the start, which is no wall.
from collections import deque


def fewest_steps(maps, source, target):
    start = next((r, row.index(source)) for r, row in enumerate(maps) if source in row)
    steps = {start: 0}
    queue = deque([start])
    while queue:
        row, column = queue.popleft()
        if maps[row][column] == target:
            return steps[row, column]
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            is_inside = 0 <= r < len(maps) and 0 <= c < len(maps[0])
            if is_inside and maps[r][c] not in "XS" and (r, c) not in steps:
                steps[r, c] = steps[row, column] + 1
                queue.append((r, c))
    return None


def solution(maps):
    legs = [fewest_steps(maps, "S", "L"), fewest_steps(maps, "L", "E")]
    return -1 if None in legs else sum(legs)
