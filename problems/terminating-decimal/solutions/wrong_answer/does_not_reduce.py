# Wrong: a factor of `b` may cancel against `a`.
def solution(a, b):
    for prime in (2, 5):
        while b % prime == 0:
            b //= prime
    return 1 if b == 1 else 2
