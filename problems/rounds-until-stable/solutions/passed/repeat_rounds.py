def change(value):
    if value >= 50 and value % 2 == 0:
        return value // 2
    if value < 50 and value % 2 == 1:
        return 2 * value + 1
    return value


def solution(arr):
    rounds = 0
    while (changed := [change(value) for value in arr]) != arr:
        arr = changed
        rounds += 1
    return rounds
