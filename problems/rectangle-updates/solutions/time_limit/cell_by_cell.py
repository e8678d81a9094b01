# Too slow: each change visits every cell of its rectangle.
def solution(board, skill):
    for kind, r1, c1, r2, c2, degree in skill:
        for row in range(r1, r2 + 1):
            for column in range(c1, c2 + 1):
                board[row][column] += -degree if kind == 1 else degree
    return sum(cell > 0 for row in board for cell in row)
