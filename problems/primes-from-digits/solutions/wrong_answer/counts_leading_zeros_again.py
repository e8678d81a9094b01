# Wrong: the set holds text, so "05" and "5" both count.
from itertools import permutations
from math import isqrt


def solution(numbers):
    made = set()
    for length in range(1, len(numbers) + 1):
        made.update("".join(cards) for cards in permutations(numbers, length))
    return sum(n >= 2 and all(n % f for f in range(2, isqrt(n) + 1)) for n in map(int, made))
