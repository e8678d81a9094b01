def solution(common):
    a, b, c = common[-3:]
    if b - a == c - b:
        return c + (c - b)
    return c * (c // b)
