# Wrong: two pools of the same size are taken for one.
def solution(land):
    unseen = {(r, c) for r, row in enumerate(land) for c, cell in enumerate(row) if cell}
    sizes = [set() for _ in land[0]]
    while unseen:
        pool = [unseen.pop()]
        for r, c in pool:
            for neighbour in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if neighbour in unseen:
                    unseen.remove(neighbour)
                    pool.append(neighbour)
        for _, column in pool:
            sizes[column].add(len(pool))
    return max(map(sum, sizes))
