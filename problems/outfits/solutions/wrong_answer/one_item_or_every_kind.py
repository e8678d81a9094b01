# Wrong: it counts single items and full outfits, but none that leaves out only some kinds.
from collections import Counter
from math import prod


def solution(clothes):
    counts = Counter(kind for _, kind in clothes).values()
    return len(clothes) + (prod(counts) if len(counts) > 1 else 0)
