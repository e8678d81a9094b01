def solution(n):
    # The tilings of widths 0 and 1.
    narrower, ways = 1, 1
    for _ in range(n - 1):
        narrower, ways = ways, (narrower + ways) % 1_000_000_007
    return ways
