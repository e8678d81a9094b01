import heapq
from collections import defaultdict


def solution(n, start, end, roads, traps):
    bit = defaultdict(int, {trap: 1 << index for index, trap in enumerate(traps)})
    ways = defaultdict(list)
    for p, q, time in roads:
        ways[p].append((q, time, False))
        ways[q].append((p, time, True))

    done = set()
    heap = [(0, start, 0)]
    while heap:
        so_far, room, mask = heapq.heappop(heap)
        if room == end:
            return so_far
        if (room, mask) in done:
            continue
        done.add((room, mask))
        for other, time, backwards in ways[room]:
            is_reversed = bool(mask & bit[room]) != bool(mask & bit[other])
            if is_reversed == backwards:
                heapq.heappush(heap, (so_far + time, other, mask ^ bit[other]))
