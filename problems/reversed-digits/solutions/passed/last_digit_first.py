def solution(n):
    digits = []
    while n > 0:
        digits.append(n % 10)
        n //= 10
    return digits
