def solution(n):
    ways = 0
    total = 0
    first = 1
    for last in range(1, n + 1):
        total += last
        while total > n:
            total -= first
            first += 1
        if total == n:
            ways += 1
    return ways
