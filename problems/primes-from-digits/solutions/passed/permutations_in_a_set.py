from itertools import permutations
from math import isqrt


def is_prime(number):
    return number >= 2 and all(number % factor for factor in range(2, isqrt(number) + 1))


def solution(numbers):
    made = set()
    for length in range(1, len(numbers) + 1):
        made.update(int("".join(cards)) for cards in permutations(numbers, length))
    return sum(is_prime(number) for number in made)
