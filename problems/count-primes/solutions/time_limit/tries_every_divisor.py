# Too slow: a prime is divided by every smaller number.
def solution(n):
    return sum(all(number % d for d in range(2, number)) for number in range(2, n + 1))
