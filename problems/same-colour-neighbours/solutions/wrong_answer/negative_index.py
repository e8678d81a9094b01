# Wrong: an index of -1 wraps round to the far side.
def solution(board, h, w):
    size = len(board)
    count = 0
    for r, c in (h - 1, w), (h + 1, w), (h, w - 1), (h, w + 1):
        if r < size and c < size and board[r][c] == board[h][w]:
            count += 1
    return count
