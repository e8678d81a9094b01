# Wrong: what is subtracted should be as small as possible, not as large.
from functools import cache


def solution(arr):
    @cache
    def greatest(first, last):
        if first == last:
            return int(arr[first])
        return max(
            greatest(first, sign - 1) + (1 if arr[sign] == "+" else -1) * greatest(sign + 1, last)
            for sign in range(first + 1, last, 2)
        )

    return greatest(0, len(arr) - 1)
