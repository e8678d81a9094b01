from collections import Counter
from itertools import combinations


def solution(orders, course):
    menus = []
    for size in course:
        counts = Counter()
        for order in orders:
            counts.update(combinations(sorted(order), size))
        most = max([2, *counts.values()])
        menus += ["".join(dishes) for dishes, count in counts.items() if count == most]
    return sorted(menus)
