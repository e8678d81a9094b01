def solution(storage, usage, change):
    total = 0
    for month, percent in enumerate(change):
        usage = usage * (100 + percent) // 100
        total += usage
        if total > storage:
            return month
    return -1
