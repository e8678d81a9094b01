from math import gcd


def solution(a, b):
    denominator = b // gcd(a, b)
    for prime in (2, 5):
        while denominator % prime == 0:
            denominator //= prime
    return 1 if denominator == 1 else 2
