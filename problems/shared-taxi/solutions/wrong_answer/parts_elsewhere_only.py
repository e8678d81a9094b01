# Wrong: it can be best to share all the way to `a` or `b`.
from heapq import heappop, heappush


def solution(n, s, a, b, fares):
    roads = [[] for _ in range(n + 1)]
    for c, d, fare in fares:
        roads[c].append((d, fare))
        roads[d].append((c, fare))

    def cheapest(start):
        costs, heap = {}, [(0, start)]
        while heap:
            cost, place = heappop(heap)
            if place not in costs:
                costs[place] = cost
                for other, fare in roads[place]:
                    heappush(heap, (cost + fare, other))
        return costs

    from_s, from_a, from_b = map(cheapest, (s, a, b))
    return min(from_s[x] + from_a[x] + from_b[x] for x in from_s if x not in (a, b))
