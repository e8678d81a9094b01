# Wrong: a depth-first search may first reach a node by a long way round.
def solution(n, edge):
    neighbours = [[] for _ in range(n + 1)]
    for a, b in edge:
        neighbours[a].append(b)
        neighbours[b].append(a)

    depths = {}
    stack = [(1, 0)]
    while stack:
        node, depth = stack.pop()
        if node not in depths:
            depths[node] = depth
            stack.extend((other, depth + 1) for other in neighbours[node])
    return list(depths.values()).count(max(depths.values()))
