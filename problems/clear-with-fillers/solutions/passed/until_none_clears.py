from collections import defaultdict


def solution(board):
    pieces = defaultdict(set)
    for r, row in enumerate(board):
        for c, number in enumerate(row):
            if number:
                pieces[number].add((r, c))

    # The pieces in or above a piece's gaps must go first. It may be among them itself.
    blockers = {}
    for number, cells in pieces.items():
        gaps = {(r, c) for r, _ in cells for _, c in cells} - cells
        blockers[number] = {board[above][c] for r, c in gaps for above in range(r + 1)} - {0}

    cleared = set()
    while ready := {n for n in pieces if n not in cleared and blockers[n] <= cleared}:
        cleared |= ready
    return len(cleared)
