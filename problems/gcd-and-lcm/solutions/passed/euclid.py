def solution(n, m):
    divisor, rest = n, m
    while rest:
        divisor, rest = rest, divisor % rest
    return [divisor, n // divisor * m]
