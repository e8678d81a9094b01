def solution(matrix_sizes):
    sides = [matrix_sizes[0][0]] + [columns for _, columns in matrix_sizes]
    count = len(matrix_sizes)
    # `least[i][j]` is for the matrices from `i` up to, but not including, `j`.
    least = [[0] * (count + 1) for _ in range(count)]
    for length in range(2, count + 1):
        for i in range(count - length + 1):
            j = i + length
            least[i][j] = min(
                least[i][split] + least[split][j] + sides[i] * sides[split] * sides[j]
                for split in range(i + 1, j)
            )
    return least[0][count]
