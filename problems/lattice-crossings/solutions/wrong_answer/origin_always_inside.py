# Wrong: the extremes start at 0, so the picture always takes in the origin.
from itertools import combinations


def solution(line):
    marks = set()
    left = right = bottom = top = 0
    for (a, b, c), (d, e, f) in combinations(line, 2):
        divisor = a * e - b * d
        x, y = b * f - c * e, c * d - a * f
        if divisor and x % divisor == 0 and y % divisor == 0:
            x, y = x // divisor, y // divisor
            marks.add((x, y))
            left, right, bottom, top = min(left, x), max(right, x), min(bottom, y), max(top, y)
    # No answer is larger than this.
    columns = range(left, right + 1)[:1000]
    rows = range(top, bottom - 1, -1)[:1000]
    return ["".join("*" if (x, y) in marks else "." for x in columns) for y in rows]
