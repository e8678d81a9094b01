# Wrong: the key may hang over the top and left edges too.
from itertools import product


def cells(grid, value):
    return {(i, j) for i, row in enumerate(grid) for j, cell in enumerate(row) if cell == value}


def solution(key, lock):
    holes, solid = cells(lock, 0), cells(lock, 1)
    for _ in range(4):
        key = list(zip(*reversed(key)))
        teeth = cells(key, 1)
        for down, right in product(range(len(lock)), repeat=2):
            placed = {(i + down, j + right) for i, j in teeth}
            if holes <= placed and placed.isdisjoint(solid):
                return True
    return False
