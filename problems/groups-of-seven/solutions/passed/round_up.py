def solution(n):
    return (n + 6) // 7
