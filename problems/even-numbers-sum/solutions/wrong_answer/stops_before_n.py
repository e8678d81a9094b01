# Wrong: the range leaves out `n` itself.
def solution(n):
    return sum(range(2, n, 2))
