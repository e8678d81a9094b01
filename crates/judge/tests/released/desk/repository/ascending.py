def solution(a, b):
    return sum(range(a, b + 1))
