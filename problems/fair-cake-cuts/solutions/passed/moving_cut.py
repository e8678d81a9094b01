from collections import Counter


def solution(topping):
    left, right = set(), Counter(topping)
    fair = 0
    for kind in topping:
        left.add(kind)
        right[kind] -= 1
        if right[kind] == 0:
            del right[kind]
        fair += len(left) == len(right)
    return fair
