from functools import cache


def solution(info, edges):
    children = [set() for _ in info]
    for parent, child in edges:
        children[parent].add(child)

    # `frontier` holds the unvisited children of the visited nodes.
    @cache
    def most_sheep(sheep, wolves, frontier):
        best = sheep
        for node in frontier:
            onward = (frontier - {node}) | children[node]
            if info[node] == 0:
                best = max(best, most_sheep(sheep + 1, wolves, onward))
            elif wolves + 1 < sheep:
                best = max(best, most_sheep(sheep, wolves + 1, onward))
        return best

    return most_sheep(1, 0, frozenset(children[0]))
