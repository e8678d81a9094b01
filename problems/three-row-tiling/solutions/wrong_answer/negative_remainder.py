# Wrong: as with `%` in C and Java, a negative difference keeps its sign.
from math import fmod


def solution(n):
    narrower = ways = 1
    for _ in range(n // 2):
        narrower, ways = ways, int(fmod(4 * ways - narrower, 1_000_000_007))
    return 0 if n % 2 else ways
