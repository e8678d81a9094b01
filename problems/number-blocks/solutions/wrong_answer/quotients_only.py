# Wrong: when every quotient is too large, a small divisor is still better than 1.
from math import isqrt


def block_at(position):
    for divisor in range(2, isqrt(position) + 1):
        if position % divisor == 0 and position // divisor <= 10_000_000:
            return position // divisor
    return 0 if position == 1 else 1


def solution(begin, end):
    return [block_at(position) for position in range(begin, end + 1)]
