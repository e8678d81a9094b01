import heapq


def solution(n, k, enemy):
    passed = []
    for cleared, cost in enumerate(enemy):
        heapq.heappush(passed, cost)
        if len(passed) > k:
            n -= heapq.heappop(passed)
        if n < 0:
            return cleared
    return len(enemy)
