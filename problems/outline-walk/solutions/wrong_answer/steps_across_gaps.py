# Wrong: two boundary points that are one apart need not be joined by the boundary.
from itertools import product


def solution(rectangle, characterX, characterY, itemX, itemY):
    covered, inside = set(), set()
    for x1, y1, x2, y2 in rectangle:
        covered.update(product(range(x1, x2 + 1), range(y1, y2 + 1)))
        inside.update(product(range(x1 + 1, x2), range(y1 + 1, y2)))
    reached, steps = {(characterX, characterY)}, 0
    while (itemX, itemY) not in reached:
        for x, y in list(reached):
            reached |= ({(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} & covered) - inside
        steps += 1
    return steps
