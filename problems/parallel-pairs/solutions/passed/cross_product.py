def is_parallel(a, b, c, d):
    return (b[0] - a[0]) * (d[1] - c[1]) == (b[1] - a[1]) * (d[0] - c[0])


def solution(dots):
    a, b, c, d = dots
    return int(is_parallel(a, b, c, d) or is_parallel(a, c, b, d) or is_parallel(a, d, b, c))
