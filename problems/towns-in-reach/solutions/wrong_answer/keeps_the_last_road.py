# Wrong: a later road between the same towns overwrites a faster one.
def solution(N, road, K):
    cost = {}
    for a, b, c in road:
        cost[a, b] = cost[b, a] = c
    time = [float("inf")] * (N + 1)
    time[1] = 0
    for _ in range(N):
        for (a, b), c in cost.items():
            time[b] = min(time[b], time[a] + c)
    return sum(t <= K for t in time)
