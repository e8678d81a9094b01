from collections import deque


def solution(n, t, m, timetable):
    queue = deque(sorted(int(time[:2]) * 60 + int(time[3:]) for time in timetable))
    for bus in range(n):
        departure = 9 * 60 + bus * t
        aboard = []
        while queue and queue[0] <= departure and len(aboard) < m:
            aboard.append(queue.popleft())
    latest = departure if len(aboard) < m else aboard[-1] - 1
    return f"{latest // 60:02}:{latest % 60:02}"
