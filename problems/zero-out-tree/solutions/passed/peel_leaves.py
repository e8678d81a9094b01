def solution(a, edges):
    if sum(a) != 0:
        return -1
    degree = [0] * len(a)
    # Once a node has one neighbour left, the sum of its neighbours names it.
    neighbours = [0] * len(a)
    for u, v in edges:
        degree[u] += 1
        degree[v] += 1
        neighbours[u] += v
        neighbours[v] += u
    moves = 0
    for node in range(len(a)):
        while degree[node] == 1:
            parent = neighbours[node]
            moves += abs(a[node])
            a[parent] += a[node]
            degree[node] = 0
            degree[parent] -= 1
            neighbours[parent] -= node
            node = parent
    return moves
