from math import factorial


def solution(n, k):
    unused = list(range(1, n + 1))
    skipped = k - 1
    order = []
    while unused:
        index, skipped = divmod(skipped, factorial(len(unused) - 1))
        order.append(unused.pop(index))
    return order
