# Wrong: with a stack, the first way to a place need not be the shortest.
def solution(n, roads, sources, destination):
    neighbours = [[] for _ in range(n + 1)]
    for a, b in roads:
        neighbours[a].append(b)
        neighbours[b].append(a)
    steps = {destination: 0}
    stack = [destination]
    while stack:
        place = stack.pop()
        for other in neighbours[place]:
            if other not in steps:
                steps[other] = steps[place] + 1
                stack.append(other)
    return [steps.get(source, -1) for source in sources]
