def solution(n):
    cost = 0
    while n > 0:
        cost += n % 2
        n //= 2
    return cost
