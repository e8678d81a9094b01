from collections import Counter


def canonical(cells):
    """The same value for a shape wherever it lies and however it is turned."""
    turns = []
    for _ in range(4):
        cells = sorted((c, -r) for r, c in cells)
        top, left = cells[0]
        turns.append(tuple((r - top, c - left) for r, c in cells))
    return min(turns)


def shapes(grid, value):
    unseen = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == value}
    found = Counter()
    while unseen:
        group = [unseen.pop()]
        for r, c in group:
            touching = unseen & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
            unseen -= touching
            group.extend(touching)
        found[canonical(group)] += 1
    return found


def solution(game_board, table):
    matched = shapes(game_board, 0) & shapes(table, 1)
    return sum(len(shape) * count for shape, count in matched.items())
