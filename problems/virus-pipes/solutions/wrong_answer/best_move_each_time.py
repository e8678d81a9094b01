# Wrong: a move that infects few now may open the way to more.
def solution(n, infection, edges, k):
    def spread(infected, kind):
        pipes = [{x, y} for x, y, other in edges if other == kind]
        grown = infected.union(*(pipe for pipe in pipes if pipe & infected))
        return infected if grown == infected else spread(grown, kind)

    infected = {infection}
    for _ in range(k):
        infected = max((spread(infected, kind) for kind in (1, 2, 3)), key=len)
    return len(infected)
