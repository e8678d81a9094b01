# Too slow: it goes on adding long after the sum has passed `n`.
def solution(n):
    ways = 0
    for first in range(1, n + 1):
        total = 0
        for term in range(first, n + 1):
            total += term
            ways += total == n
    return ways
