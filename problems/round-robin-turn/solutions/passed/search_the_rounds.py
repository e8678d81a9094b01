def solution(food_times, k):
    if sum(food_times) <= k:
        return -1

    def seconds(rounds):
        return sum([time if time < rounds else rounds for time in food_times])

    # `low` whole rounds fit in k seconds, and `high` do not.
    low, high = 0, max(food_times)
    while high - low > 1:
        middle = (low + high) // 2
        if seconds(middle) <= k:
            low = middle
        else:
            high = middle
    unfinished = [number for number, time in enumerate(food_times, 1) if time > low]
    return unfinished[k - seconds(low)]
