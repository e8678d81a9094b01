MODULUS = 1_000_000_007


def solution(n, money):
    ways = [1] + [0] * n
    for coin in money:
        for amount in range(coin, n + 1):
            ways[amount] = (ways[amount] + ways[amount - coin]) % MODULUS
    return ways[n]
