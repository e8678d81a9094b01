# Wrong: the items that are left are counted in order of time, not of number.
def solution(food_times, k):
    items = sorted((time, number) for number, time in enumerate(food_times, 1))
    rounds = 0
    for done, (time, _) in enumerate(items):
        left = len(items) - done
        if k < (time - rounds) * left:
            return items[done + k % left][1]
        k -= (time - rounds) * left
        rounds = time
    return -1
