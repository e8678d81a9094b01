# Wrong: `range` refuses a step of zero, and `x` can be zero.
def solution(x, n):
    return list(range(x, x * (n + 1), x))
