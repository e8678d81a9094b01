import heapq


def solution(jobs):
    coming = sorted(jobs, reverse=True)
    waiting = []
    now = total = 0
    while coming or waiting:
        while coming and coming[-1][0] <= now:
            request, duration = coming.pop()
            heapq.heappush(waiting, (duration, request))
        if waiting:
            duration, request = heapq.heappop(waiting)
            now += duration
            total += now - request
        else:
            now = coming[-1][0]
    return total // len(jobs)
