# Wrong: the position may be in the opening before the first command.
def solution(video_len, pos, op_start, op_end, commands):
    times = video_len, pos, op_start, op_end
    length, now, start, end = (60 * int(time[:2]) + int(time[3:]) for time in times)
    for command in commands:
        now = max(now - 10, 0) if command == "prev" else min(now + 10, length)
        if start <= now <= end:
            now = end
    return f"{now // 60:02}:{now % 60:02}"
