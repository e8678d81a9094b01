# Wrong: integer division makes different slopes look equal.
def slope(a, b):
    return (b[1] - a[1]) // (b[0] - a[0])


def solution(dots):
    a, b, c, d = dots
    splits = [(a, b, c, d), (a, c, b, d), (a, d, b, c)]
    return int(any(slope(p, q) == slope(r, s) for p, q, r, s in splits))
