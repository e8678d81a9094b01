def solution(maps):
    land = {
        (r, c): int(cell) for r, row in enumerate(maps) for c, cell in enumerate(row) if cell != "X"
    }
    sums = []
    while land:
        start, total = land.popitem()
        stack = [start]
        while stack:
            r, c = stack.pop()
            for cell in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if cell in land:
                    total += land.pop(cell)
                    stack.append(cell)
        sums.append(total)
    return sorted(sums) or [-1]
