# Wrong: a last ring of one cell has no sides to walk along.
def solution(n):
    rows = [[0] * length for length in range(1, n + 1)]
    number = 0
    for ring, side in enumerate(range(n - 1, 0, -3)):
        row, column = 2 * ring, ring
        for down, right in (1, 0), (0, 1), (-1, -1):
            for _ in range(side):
                number += 1
                rows[row][column] = number
                row, column = row + down, column + right
    return sum(rows, [])
