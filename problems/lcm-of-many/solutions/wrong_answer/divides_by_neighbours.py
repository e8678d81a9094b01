# Wrong: a number can share factors with any earlier one, not only with its neighbour.
from math import gcd


def solution(arr):
    multiple = arr[0]
    for previous, number in zip(arr, arr[1:]):
        multiple *= number // gcd(previous, number)
    return multiple
