def solution(n, k):
    paid_drinks = k - n // 10
    return 12000 * n + 2000 * paid_drinks
