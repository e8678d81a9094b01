# Wrong: cells of different colours are not one region.
def solution(m, n, picture):
    unseen = {(r, c): picture[r][c] for r in range(m) for c in range(n) if picture[r][c] != 0}
    sizes = []
    while unseen:
        start, colour = unseen.popitem()
        region = [start]
        for r, c in region:
            for cell in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if cell in unseen:
                    del unseen[cell]
                    region.append(cell)
        sizes.append(len(region))
    return [len(sizes), max(sizes)]
