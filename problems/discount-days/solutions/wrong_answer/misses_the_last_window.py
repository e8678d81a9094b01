# Wrong: the run that ends on the last day is never tried.
from collections import Counter


def solution(want, number, discount):
    needed = dict(zip(want, number))
    return sum(Counter(discount[day : day + 10]) == needed for day in range(len(discount) - 10))
