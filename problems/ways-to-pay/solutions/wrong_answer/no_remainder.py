# Wrong: large counts must be reduced modulo 1,000,000,007.
def solution(n, money):
    ways = [1] + [0] * n
    for coin in money:
        for amount in range(coin, n + 1):
            ways[amount] += ways[amount - coin]
    return ways[n]
