# Wrong: going deeper into the range and drifting back can be cheaper than holding.
def solution(temperature, t1, t2, a, b, onboard):
    edge = min(abs(temperature - t1), abs(temperature - t2))
    least = {0: 0}
    for passengers in onboard[1:]:
        before, least = least, {}
        for gap, so_far in before.items():
            for result, cost in (gap + 1, a), (gap, b), (max(gap - 1, 0), 0):
                if passengers * edge <= result <= edge:
                    least[result] = min(least.get(result, so_far + cost), so_far + cost)
    return min(least.values())
