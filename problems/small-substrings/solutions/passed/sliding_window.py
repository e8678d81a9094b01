def solution(t, p):
    width, limit = len(p), int(p)
    return sum(int(t[start : start + width]) <= limit for start in range(len(t) - width + 1))
