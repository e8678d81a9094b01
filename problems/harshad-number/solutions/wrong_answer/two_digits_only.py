# Wrong: `x // 10` is a single digit only below 100.
def solution(x):
    return x % (x // 10 + x % 10) == 0
