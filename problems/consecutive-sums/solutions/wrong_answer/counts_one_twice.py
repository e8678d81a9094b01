# Wrong: for 1, the start that is tried is `n` itself, which was counted already.
def solution(n):
    ways = 1
    for first in range(1, (n + 1) // 2 + 1):
        total, term = 0, first
        while total < n:
            total += term
            term += 1
        ways += total == n
    return ways
