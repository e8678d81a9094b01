# Wrong: those whom a full bus leaves behind wait for the next.
def solution(n, t, m, timetable):
    times = sorted(int(time[:2]) * 60 + int(time[3:]) for time in timetable)
    last = 9 * 60 + (n - 1) * t
    queue = [time for time in times if time <= last and (n == 1 or time > last - t)]
    latest = last if len(queue) < m else queue[m - 1] - 1
    return f"{latest // 60:02}:{latest % 60:02}"
