def solution(nodes, edges):
    neighbours = {node: [] for node in nodes}
    for a, b in edges:
        neighbours[a].append(b)
        neighbours[b].append(a)

    all_agree = none_agrees = 0
    unseen = set(nodes)
    while unseen:
        tree = [unseen.pop()]
        for node in tree:
            tree += unseen.intersection(neighbours[node])
            unseen.difference_update(neighbours[node])
        # A node that agrees as the root disagrees anywhere else, and the other way round.
        as_root = [node % 2 == len(neighbours[node]) % 2 for node in tree]
        all_agree += as_root.count(True) == 1
        none_agrees += as_root.count(False) == 1
    return [all_agree, none_agrees]
