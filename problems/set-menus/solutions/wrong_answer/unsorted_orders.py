# Wrong: the same dishes in another order are counted apart.
from collections import Counter
from itertools import combinations


def solution(orders, course):
    menus = []
    for size in course:
        counts = Counter(dishes for order in orders for dishes in combinations(order, size))
        most = max([2, *counts.values()])
        menus += ["".join(dishes) for dishes, count in counts.items() if count == most]
    return sorted(menus)
