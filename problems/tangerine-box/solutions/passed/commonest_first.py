from collections import Counter


def solution(k, tangerine):
    sizes = 0
    for count in sorted(Counter(tangerine).values(), reverse=True):
        sizes += 1
        k -= count
        if k <= 0:
            break
    return sizes
