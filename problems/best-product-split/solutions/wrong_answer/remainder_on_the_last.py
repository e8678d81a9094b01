# Wrong: the remainder must be spread, one to each number.
def solution(n, s):
    if s < n:
        return [-1]
    return [s // n] * (n - 1) + [s // n + s % n]
