import heapq
from functools import cache


def solution(k, n, reqs):
    @cache
    def wait(queue, servers):
        free_at, total = [0] * servers, 0
        for arrival, length, joined in reqs:
            if joined == queue:
                start = max(arrival, free_at[0])
                total += start - arrival
                heapq.heapreplace(free_at, start + length)
        return total

    def least(queue, servers):
        if queue == k:
            return wait(queue, servers)
        shares = range(1, servers - (k - queue) + 1)
        return min(wait(queue, share) + least(queue + 1, servers - share) for share in shares)

    return least(1, n)
