# Wrong: it takes one more size when the box is exactly full.
from collections import Counter


def solution(k, tangerine):
    sizes = 0
    for _, count in Counter(tangerine).most_common():
        sizes += 1
        k -= count
        if k < 0:
            break
    return sizes
