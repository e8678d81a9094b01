MODULUS = 1_000_000_007


def solution(n):
    if n % 2 == 1:
        return 0
    ways = 1
    narrower = 0  # The sum of the ways for all smaller even widths.
    for _ in range(n // 2):
        ways, narrower = (3 * ways + 2 * narrower) % MODULUS, (narrower + ways) % MODULUS
    return ways
