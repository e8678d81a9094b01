def solution(n):
    return n
