def solution(land):
    unseen = {(r, c) for r, row in enumerate(land) for c, cell in enumerate(row) if cell}
    drained = [0] * len(land[0])
    while unseen:
        pool = [unseen.pop()]
        for r, c in pool:
            for neighbour in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if neighbour in unseen:
                    unseen.remove(neighbour)
                    pool.append(neighbour)
        for column in {c for _, c in pool}:
            drained[column] += len(pool)
    return max(drained)
