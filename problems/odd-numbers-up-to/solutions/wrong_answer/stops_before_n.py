# Wrong: the range leaves out `n` itself.
def solution(n):
    return list(range(1, n, 2))
