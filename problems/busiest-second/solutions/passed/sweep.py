def solution(lines):
    spans = []
    for line in lines:
        _, time, duration = line.split()
        hours, minutes, seconds = time.split(":")
        end = (int(hours) * 60 + int(minutes)) * 60000 + round(float(seconds) * 1000)
        spans.append((end - round(float(duration[:-1]) * 1000) + 1, end))
    # A window that opens at t meets a request if start - 999 <= t <= end.
    events = [(start - 999, 1) for start, _ in spans] + [(end + 1, -1) for _, end in spans]
    best = active = 0
    for _, change in sorted(events):
        active += change
        best = max(best, active)
    return best
