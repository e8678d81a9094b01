def solution(n):
    return str(n)
