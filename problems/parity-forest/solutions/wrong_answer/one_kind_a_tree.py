# Wrong: with different roots, one tree can be of both kinds.
def solution(nodes, edges):
    neighbours = {node: [] for node in nodes}
    for a, b in edges:
        neighbours[a].append(b)
        neighbours[b].append(a)
    counts, unseen = [0, 0], set(nodes)
    while unseen:
        tree = [unseen.pop()]
        for node in tree:
            tree += unseen.intersection(neighbours[node])
            unseen.difference_update(neighbours[node])
        parities = [(node + len(neighbours[node])) % 2 for node in tree]
        if parities.count(0) == 1:
            counts[0] += 1
        elif parities.count(1) == 1:
            counts[1] += 1
    return counts
