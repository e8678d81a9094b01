from math import isqrt


def solution(number, limit, power):
    counts = [0] * (number + 1)
    for small in range(1, isqrt(number) + 1):
        counts[small * small] += 1
        # Each later multiple has `small` and a larger partner as divisors.
        for multiple in range(small * (small + 1), number + 1, small):
            counts[multiple] += 2
    return sum(power if count > limit else count for count in counts)
