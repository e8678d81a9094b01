# Wrong: the hour in which a server starts is one of its `k`.
def solution(players, m, k):
    started = []
    for count in players:
        started.append(max(0, count // m - sum(started[-k:])))
    return sum(started)
