# Wrong: it starts from the divisors 1 and n, which for n = 1 are the same.
def solution(left, right):
    total = 0
    for n in range(left, right + 1):
        divisors = 2 + sum(n % d == 0 for d in range(2, n))
        total += -n if divisors % 2 else n
    return total
