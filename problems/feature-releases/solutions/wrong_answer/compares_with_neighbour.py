# Wrong: a feature waits for all that come before it, not just for the last of them.
from math import ceil


def solution(progresses, speeds):
    days = [ceil((100 - progress) / speed) for progress, speed in zip(progresses, speeds)]
    releases = [1]
    for before, day in zip(days, days[1:]):
        if day > before:
            releases.append(0)
        releases[-1] += 1
    return releases
