def is_composite(number):
    return any(number % divisor == 0 for divisor in range(2, number))


def solution(n):
    return sum(is_composite(number) for number in range(1, n + 1))
