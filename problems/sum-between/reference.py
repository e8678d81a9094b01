def solution(a: int, b: int) -> int:
    return (a + b) * (abs(a - b) + 1) // 2
