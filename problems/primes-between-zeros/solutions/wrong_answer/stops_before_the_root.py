# Wrong: the square root itself is never tried, so 4, 9 and 25 count as primes.
from math import ceil, sqrt


def is_prime(number):
    return number > 1 and all(number % divisor for divisor in range(2, ceil(sqrt(number))))


def solution(n, k):
    digits = ""
    while n:
        n, digit = divmod(n, k)
        digits = str(digit) + digits
    return sum(is_prime(int(piece)) for piece in digits.split("0") if piece)
