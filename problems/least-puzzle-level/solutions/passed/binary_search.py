def solution(diffs, times, limit):
    def is_in_time(level):
        total = previous = 0
        for difficulty, time in zip(diffs, times):
            if difficulty > level:
                total += (difficulty - level) * (time + previous)
            total += time
            previous = time
        return total <= limit

    low, high = 1, max(diffs)
    while low < high:
        middle = (low + high) // 2
        if is_in_time(middle):
            high = middle
        else:
            low = middle + 1
    return low
