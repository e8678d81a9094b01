from math import isqrt


def solution(n):
    pairs = 0
    for a in range(1, isqrt(n) + 1):
        if n % a == 0:
            pairs += 1 if a * a == n else 2
    return pairs
