def solution(m, n, picture):
    unseen = {(r, c): picture[r][c] for r in range(m) for c in range(n) if picture[r][c] != 0}
    sizes = []
    while unseen:
        start, colour = unseen.popitem()
        region = [start]
        # The loop also goes through the cells that it appends.
        for r, c in region:
            for cell in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if unseen.get(cell) == colour:
                    del unseen[cell]
                    region.append(cell)
        sizes.append(len(region))
    return [len(sizes), max(sizes)]
