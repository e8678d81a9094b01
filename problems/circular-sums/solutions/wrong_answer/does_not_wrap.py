# Wrong: it leaves out the runs that go past the end and on from the start.
from itertools import accumulate


def solution(elements):
    sums = set()
    for start in range(len(elements)):
        sums.update(accumulate(elements[start:]))
    return len(sums)
