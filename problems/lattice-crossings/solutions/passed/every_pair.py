from itertools import combinations


def solution(line):
    marks = set()
    for (a, b, c), (d, e, f) in combinations(line, 2):
        divisor = a * e - b * d
        x, y = b * f - c * e, c * d - a * f
        if divisor and x % divisor == 0 and y % divisor == 0:
            marks.add((x // divisor, y // divisor))
    xs, ys = zip(*marks)
    columns = range(min(xs), max(xs) + 1)
    rows = reversed(range(min(ys), max(ys) + 1))
    return ["".join("*" if (x, y) in marks else "." for x in columns) for y in rows]
