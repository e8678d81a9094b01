# Wrong: the search starts at level 0.
def solution(diffs, times, limit):
    retries = [time + previous for time, previous in zip(times, [0] + times)]
    spare = limit - sum(times)
    low, high = 0, max(diffs)
    while low < high:
        level = (low + high) // 2
        if sum((d - level) * retry for d, retry in zip(diffs, retries) if d > level) <= spare:
            high = level
        else:
            low = level + 1
    return low
