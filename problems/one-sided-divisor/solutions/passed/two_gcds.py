from functools import reduce
from math import gcd


def best(divided, others):
    divisor = reduce(gcd, divided)
    return divisor if all(number % divisor for number in others) else 0


def solution(arrayA, arrayB):
    return max(best(arrayA, arrayB), best(arrayB, arrayA))
