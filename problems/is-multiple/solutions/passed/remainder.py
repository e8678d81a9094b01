def solution(num, n):
    return 1 if num % n == 0 else 0
