def solution(n):
    return sum(range(2, n + 1, 2))
