from functools import cache

PLACES = {key: divmod(index, 3) for index, key in enumerate("123456789 0")}


@cache
def cost(start, end):
    short, long = sorted(abs(a - b) for a, b in zip(PLACES[start], PLACES[end]))
    return 3 * short + 2 * (long - short) if start != end else 1


def solution(numbers):
    least = {("4", "6"): 0}
    for digit in numbers:
        after = {}
        for (one, other), so_far in least.items():
            for moving, resting in (one, other), (other, one):
                if resting != digit:
                    total = so_far + cost(moving, digit)
                    after[digit, resting] = min(total, after.get((digit, resting), total))
        least = after
    return min(least.values())
