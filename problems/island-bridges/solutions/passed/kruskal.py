def solution(n, costs):
    parent = list(range(n))

    def root(island):
        while parent[island] != island:
            island = parent[island]
        return island

    total = 0
    for a, b, cost in sorted(costs, key=lambda bridge: bridge[2]):
        if root(a) != root(b):
            parent[root(a)] = root(b)
            total += cost
    return total
