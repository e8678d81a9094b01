def seconds(time):
    mm, ss = time.split(":")
    return 60 * int(mm) + int(ss)


def solution(video_len, pos, op_start, op_end, commands):
    length, now, start, end = map(seconds, (video_len, pos, op_start, op_end))

    def skip_opening(time):
        return end if start <= time <= end else time

    now = skip_opening(now)
    for command in commands:
        now = max(now - 10, 0) if command == "prev" else min(now + 10, length)
        now = skip_opening(now)
    return f"{now // 60:02}:{now % 60:02}"
