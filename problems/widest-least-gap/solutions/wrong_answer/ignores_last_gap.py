# Wrong: the gap between the last rock and the end counts too.
def solution(distance, rocks, n):
    rocks.sort()
    low, high = 1, distance
    while low < high:
        middle = (low + high + 1) // 2
        removed = last = 0
        for rock in rocks:
            if rock - last < middle:
                removed += 1
            else:
                last = rock
        low, high = (middle, high) if removed <= n else (low, middle - 1)
    return low
