import heapq
import random


def solution(n):
    return crash(n) if n < 20 else spin(n)


def down(depth):
    following = depth + 1
    return down(following) + 1  # 5: crash deep_recursion


def crash(n):
    if n == 1:
        return b"0"[n]  # 1: crash out_of_bounds
    if n == 2:
        return [0].sort()[0]  # 2: crash null_value
    if n == 3:
        return heapq.heappop([])  # 3: crash empty
    if n == 4:
        return sorted(
            [0, 1],
            key=lambda item: n // item,  # 4: crash division_by_zero
        )
    if n == 5:
        return down(0)
    if n == 6:
        return random.randrange(-n)  # 6: crash other
    return {}[n]  # 7: crash missing_key


def spin(n):
    items = list(range(200_000))
    text = str(items)
    found = 0
    while found >= 0:
        if n == 20:
            found += "9, 9, 9" in text  # 20: hot_line
        elif n == 21:
            found += -n in items  # 21: hot_line list_search
        else:
            items.append(items.pop(0))  # 22: hot_line front_of_list
