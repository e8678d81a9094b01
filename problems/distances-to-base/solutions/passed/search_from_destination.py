from collections import defaultdict, deque


def solution(n, roads, sources, destination):
    neighbours = defaultdict(list)
    for a, b in roads:
        neighbours[a].append(b)
        neighbours[b].append(a)

    steps = {destination: 0}
    queue = deque([destination])
    while queue:
        place = queue.popleft()
        for other in neighbours[place]:
            if other not in steps:
                steps[other] = steps[place] + 1
                queue.append(other)
    return [steps.get(source, -1) for source in sources]
