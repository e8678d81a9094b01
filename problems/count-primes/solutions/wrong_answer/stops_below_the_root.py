# Wrong: the square root itself must be tried, or the square of a prime is left standing.
from math import ceil, sqrt


def solution(n):
    is_prime = [False, False] + [True] * (n - 1)
    for number in range(2, ceil(sqrt(n))):
        if is_prime[number]:
            for multiple in range(number * number, n + 1, number):
                is_prime[multiple] = False
    return sum(is_prime)
