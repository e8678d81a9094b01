from math import inf


def solution(temperature, t1, t2, a, b, onboard):
    least = {temperature: 0}
    for passengers in onboard[1:]:
        # With nobody on board, there is still no point in going beyond these.
        low, high = (t1, t2) if passengers else (min(t1, temperature), max(t2, temperature))
        after = {}
        for inside, so_far in least.items():
            drifted = inside + (inside < temperature) - (inside > temperature)
            for result, cost in (inside + 1, a), (inside - 1, a), (inside, b), (drifted, 0):
                if low <= result <= high:
                    after[result] = min(after.get(result, inf), so_far + cost)
        least = after
    return min(least.values())
