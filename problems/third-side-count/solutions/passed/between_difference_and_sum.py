def solution(sides):
    a, b = sides
    return len(range(abs(a - b) + 1, a + b))
