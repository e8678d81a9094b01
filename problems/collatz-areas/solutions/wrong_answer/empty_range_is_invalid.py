# Wrong: a range that starts where it ends has an area of 0, not -1.
def solution(k, ranges):
    areas = []
    while k > 1:
        following = k // 2 if k % 2 == 0 else 3 * k + 1
        areas.append((k + following) / 2)
        k = following
    return [sum(areas[a : len(areas) + b]) if a < len(areas) + b else -1.0 for a, b in ranges]
