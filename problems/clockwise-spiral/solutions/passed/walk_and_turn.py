def solution(n):
    table = [[0] * n for _ in range(n)]
    row, column = 0, 0
    down, right = 0, 1
    for number in range(1, n * n + 1):
        table[row][column] = number
        r, c = row + down, column + right
        if not (0 <= r < n and 0 <= c < n) or table[r][c]:
            down, right = right, -down
        row += down
        column += right
    return table
