# Wrong: getting rid of the largest shared side first is not always cheapest.
def solution(matrix_sizes):
    sides = [matrix_sizes[0][0]] + [columns for _, columns in matrix_sizes]
    total = 0
    while len(sides) > 2:
        at = max(range(1, len(sides) - 1), key=lambda at: sides[at])
        total += sides[at - 1] * sides[at] * sides[at + 1]
        del sides[at]
    return total
