from itertools import accumulate


def solution(elements):
    count = len(elements)
    prefix = [0, *accumulate(elements + elements)]
    sums = set()
    for start in range(count):
        sums.update(prefix[start + length] - prefix[start] for length in range(1, count + 1))
    return len(sums)
