# Wrong: each percentage applies to the month just before, not to the first `usage`.
def solution(storage, usage, change):
    total = 0
    for month, percent in enumerate(change):
        total += usage * (100 + percent) // 100
        if total > storage:
            return month
    return -1
