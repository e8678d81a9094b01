from math import isqrt


def is_prime(number):
    return number > 1 and all(number % divisor for divisor in range(2, isqrt(number) + 1))


def solution(n, k):
    digits = ""
    while n:
        n, digit = divmod(n, k)
        digits = str(digit) + digits
    return sum(is_prime(int(piece)) for piece in digits.split("0") if piece)
