from collections import deque


def solution(players, m, k):
    started = 0
    recent = deque(maxlen=k - 1)  # The starts of earlier hours that still run.
    for count in players:
        missing = max(0, count // m - sum(recent))
        recent.append(missing)
        started += missing
    return started
