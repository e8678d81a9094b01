# Wrong: an index of -1 reaches the far side of the grid.
def solution(board):
    n = len(board)
    danger = [[0] * n for _ in range(n)]
    for row in range(n):
        for column in range(n):
            if board[row][column] == 1:
                for r in range(row - 1, min(row + 2, n)):
                    for c in range(column - 1, min(column + 2, n)):
                        danger[r][c] = 1
    return n * n - sum(map(sum, danger))
