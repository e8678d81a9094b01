# Wrong: `#` is no note of its own, and `F` must not match `F#`.
def solution(m, musicinfos):
    answer, longest = "(None)", 0
    for info in musicinfos:
        start, end, title, tune = info.split(",")
        length = (int(end[:2]) - int(start[:2])) * 60 + int(end[3:]) - int(start[3:])
        if m in (tune * length)[:length] and length > longest:
            answer, longest = title, length
    return answer
