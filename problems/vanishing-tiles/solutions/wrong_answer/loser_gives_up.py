# Wrong: a player who cannot win takes the longest loss, not the shortest.
def solution(board, aloc, bloc):
    def play(tiles, mover, other):
        """Whether the mover wins, and after how many moves."""
        if mover not in tiles:
            return False, 0
        r, c = mover
        wins, losses = [], []
        for cell in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if cell in tiles:
                other_wins, moves = play(tiles - {mover}, other, cell)
                (losses if other_wins else wins).append(moves + 1)
        return (True, min(wins)) if wins else (False, min(losses, default=0))

    tiles = {(r, c) for r, row in enumerate(board) for c, tile in enumerate(row) if tile}
    return play(tiles, tuple(aloc), tuple(bloc))[1]
