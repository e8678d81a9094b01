# Wrong: the modulus has a zero too few.
def solution(n):
    narrower, ways = 1, 1
    for _ in range(n - 1):
        narrower, ways = ways, (narrower + ways) % 100_000_007
    return ways
