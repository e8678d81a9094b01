from collections import defaultdict


def solution(n, wires):
    neighbours = defaultdict(list)
    for a, b in wires:
        neighbours[a].append(b)
        neighbours[b].append(a)

    # Cutting the wire above a node splits off its subtree.
    differences = []

    def subtree_size(node, parent):
        size = 1
        for child in neighbours[node]:
            if child != parent:
                size += subtree_size(child, node)
        differences.append(abs(n - 2 * size))
        return size

    subtree_size(1, None)
    return min(differences)
