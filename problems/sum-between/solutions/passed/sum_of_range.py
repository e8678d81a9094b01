def solution(a, b):
    return sum(range(min(a, b), max(a, b) + 1))
