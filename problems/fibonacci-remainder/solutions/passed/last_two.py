def solution(n):
    previous, current = 0, 1
    for _ in range(n - 1):
        previous, current = current, (previous + current) % 1234567
    return current
