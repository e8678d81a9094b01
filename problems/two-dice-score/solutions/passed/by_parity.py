def solution(a, b):
    if a % 2 != b % 2:
        return 2 * (a + b)
    if a % 2 == 1:
        return a**2 + b**2
    return abs(a - b)
