def change(value):
    if value >= 50 and value % 2 == 0:
        return value // 2
    if value < 50 and value % 2 == 1:
        return value * 2
    return value


def solution(arr):
    return [change(value) for value in arr]
