# Wrong: each piece is tried once from the top, though a later one may free an earlier one.
from collections import defaultdict


def solution(board):
    pieces = defaultdict(set)
    for r, row in enumerate(board):
        for c, number in enumerate(row):
            if number:
                pieces[number].add((r, c))
    cleared = 0
    for cells in pieces.values():
        gaps = {(r, c) for r, _ in cells for _, c in cells} - cells
        if not any(board[above][c] for r, c in gaps for above in range(r + 1)):
            cleared += 1
            for r, c in cells:
                board[r][c] = 0
    return cleared
