from collections import deque


def solution(n, edge):
    neighbours = [[] for _ in range(n + 1)]
    for a, b in edge:
        neighbours[a].append(b)
        neighbours[b].append(a)

    distance = {1: 0}
    queue = deque([1])
    while queue:
        node = queue.popleft()
        for other in neighbours[node]:
            if other not in distance:
                distance[other] = distance[node] + 1
                queue.append(other)

    distances = list(distance.values())
    return distances.count(max(distances))
