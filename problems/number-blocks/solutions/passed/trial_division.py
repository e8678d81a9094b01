from math import isqrt

LAST_BLOCK = 10_000_000


def block_at(position):
    if position == 1:
        return 0
    largest = 1
    for divisor in range(2, isqrt(position) + 1):
        if position % divisor == 0:
            if position // divisor <= LAST_BLOCK:
                return position // divisor
            largest = divisor
    return largest


def solution(begin, end):
    return [block_at(position) for position in range(begin, end + 1)]
