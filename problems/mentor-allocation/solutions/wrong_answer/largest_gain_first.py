# Wrong: each spare server goes where it helps most now, but two may help far more than one.
import heapq


def solution(k, n, reqs):
    def wait(queue, servers):
        free_at, total = [0] * servers, 0
        for arrival, length, joined in reqs:
            if joined == queue:
                start = max(arrival, free_at[0])
                total += start - arrival
                heapq.heapreplace(free_at, start + length)
        return total

    servers = dict.fromkeys(range(1, k + 1), 1)
    for _ in range(n - k):
        servers[max(servers, key=lambda q: wait(q, servers[q]) - wait(q, servers[q] + 1))] += 1
    return sum(wait(queue, count) for queue, count in servers.items())
