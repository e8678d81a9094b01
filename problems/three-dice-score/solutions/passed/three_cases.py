def solution(a, b, c):
    score = a + b + c
    if a == b or b == c or a == c:
        score *= a**2 + b**2 + c**2
    if a == b == c:
        score *= a**3 + b**3 + c**3
    return score
