from collections import defaultdict


def solution(n, infection, edges, k):
    neighbours = defaultdict(list)
    for x, y, kind in edges:
        neighbours[x, kind].append(y)
        neighbours[y, kind].append(x)

    def spread(infected, kind):
        reached, stack = set(infected), list(infected)
        while stack:
            for other in neighbours[stack.pop(), kind]:
                if other not in reached:
                    reached.add(other)
                    stack.append(other)
        return frozenset(reached)

    outcomes = {frozenset([infection])}
    for _ in range(k):
        outcomes = {spread(infected, kind) for infected in outcomes for kind in (1, 2, 3)}
    return max(map(len, outcomes))
