# Wrong: the range leaves out `n` itself.
def solution(n, k):
    return list(range(k, n, k))
