def solution(board):
    n = len(board)
    danger = set()
    for row in range(n):
        for column in range(n):
            if board[row][column] == 1:
                for r in range(max(row - 1, 0), min(row + 2, n)):
                    for c in range(max(column - 1, 0), min(column + 2, n)):
                        danger.add((r, c))
    return n * n - len(danger)
