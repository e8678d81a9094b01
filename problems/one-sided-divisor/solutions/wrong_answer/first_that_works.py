# Wrong: the second array may give a larger divisor than the first.
from functools import reduce
from math import gcd


def best(divided, others):
    divisor = reduce(gcd, divided)
    return divisor if all(number % divisor for number in others) else 0


def solution(arrayA, arrayB):
    return best(arrayA, arrayB) or best(arrayB, arrayA)
