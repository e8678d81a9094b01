from itertools import cycle


def solution(n):
    rows = [[None] * length for length in range(1, n + 1)]
    directions = cycle([(1, 0), (0, 1), (-1, -1)])
    row, column, number = -1, 0, 0
    for run in range(n, 0, -1):
        down, right = next(directions)
        for _ in range(run):
            row, column, number = row + down, column + right, number + 1
            rows[row][column] = number
    return [number for cells in rows for number in cells]
