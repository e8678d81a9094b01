def solution(dots):
    xs = [x for x, _ in dots]
    ys = [y for _, y in dots]
    return (max(xs) - min(xs)) * (max(ys) - min(ys))
