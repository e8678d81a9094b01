# Wrong: a common factor may divide both numbers more than once.
def solution(n, m):
    divisor = 1
    for factor in range(2, min(n, m) + 1):
        if n % factor == 0 and m % factor == 0:
            n, m, divisor = n // factor, m // factor, divisor * factor
    return [divisor, divisor * n * m]
