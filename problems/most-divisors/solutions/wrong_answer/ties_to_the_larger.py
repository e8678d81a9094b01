# Wrong: on a tie, the smaller number is the answer.
from math import isqrt


def solution(e, starts):
    divisors = [0] * (e + 1)
    for small in range(1, isqrt(e) + 1):
        divisors[small * small] += 1
        for product in range(small * (small + 1), e + 1, small):
            divisors[product] += 2

    best_from = list(range(e + 1))
    for number in reversed(range(1, e)):
        later = best_from[number + 1]
        if divisors[later] >= divisors[number]:
            best_from[number] = later
    return [best_from[start] for start in starts]
