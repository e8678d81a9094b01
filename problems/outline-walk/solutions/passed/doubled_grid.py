from collections import deque
from itertools import product


def solution(rectangle, characterX, characterY, itemX, itemY):
    covered, inside = set(), set()
    for corners in rectangle:
        x1, y1, x2, y2 = (2 * value for value in corners)
        covered.update(product(range(x1, x2 + 1), range(y1, y2 + 1)))
        inside.update(product(range(x1 + 1, x2), range(y1 + 1, y2)))
    boundary = covered - inside

    start = (2 * characterX, 2 * characterY)
    steps = {start: 0}
    queue = deque([start])
    while queue:
        x, y = queue.popleft()
        for point in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if point in boundary and point not in steps:
                steps[point] = steps[x, y] + 1
                queue.append(point)
    return steps[2 * itemX, 2 * itemY] // 2
