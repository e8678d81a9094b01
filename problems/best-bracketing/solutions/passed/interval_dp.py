from functools import cache


def solution(arr):
    @cache
    def extremes(first, last):
        """The least and the greatest value of arr[first : last + 1]."""
        if first == last:
            return int(arr[first]), int(arr[first])
        values = []
        for sign in range(first + 1, last, 2):
            left_low, left_high = extremes(first, sign - 1)
            right_low, right_high = extremes(sign + 1, last)
            if arr[sign] == "+":
                values += [left_low + right_low, left_high + right_high]
            else:
                values += [left_low - right_high, left_high - right_low]
        return min(values), max(values)

    return extremes(0, len(arr) - 1)[1]
