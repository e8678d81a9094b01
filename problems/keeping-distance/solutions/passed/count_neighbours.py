def is_spaced(room):
    cells = {(r, c): cell for r, row in enumerate(room) for c, cell in enumerate(row)}
    for (r, c), cell in cells.items():
        around = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
        people = sum(cells.get(other) == "P" for other in around)
        if (cell == "P" and people > 0) or (cell == "O" and people > 1):
            return False
    return True


def solution(places):
    return [int(is_spaced(room)) for room in places]
