from math import isqrt


def solution(n):
    multiple = n - 1
    for x in range(2, isqrt(multiple) + 1):
        if multiple % x == 0:
            return x
    return multiple
