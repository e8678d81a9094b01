# Wrong: the only 1s may be in the first row or column.
def solution(board):
    longest = 0
    for r in range(1, len(board)):
        for c in range(1, len(board[0])):
            if board[r][c]:
                board[r][c] += min(board[r - 1][c], board[r][c - 1], board[r - 1][c - 1])
                longest = max(longest, board[r][c])
    return longest * longest
