def solution(distance, rocks, n):
    # If the end is too near, the rock before it goes instead: one removal either way.
    points = sorted(rocks) + [distance]

    def removals(gap):
        removed = last = 0
        for point in points:
            if point - last < gap:
                removed += 1
            else:
                last = point
        return removed

    low, high = 1, distance
    while low < high:
        middle = (low + high + 1) // 2
        if removals(middle) <= n:
            low = middle
        else:
            high = middle - 1
    return low
