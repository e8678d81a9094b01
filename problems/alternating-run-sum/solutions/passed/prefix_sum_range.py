from itertools import accumulate


def solution(sequence):
    flipped = [-value if index % 2 else value for index, value in enumerate(sequence)]
    sums = [0, *accumulate(flipped)]
    return max(sums) - min(sums)
