def solution(board, k):
    total = 0
    for i, row in enumerate(board):
        for j, value in enumerate(row):
            if i + j <= k:
                total += value
    return total
