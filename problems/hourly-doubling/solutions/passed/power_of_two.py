def solution(n, t):
    return n * 2**t
