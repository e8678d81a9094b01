from math import ceil


def solution(progresses, speeds):
    releases = []
    release_day = 0
    for progress, speed in zip(progresses, speeds):
        ready_day = ceil((100 - progress) / speed)
        if ready_day > release_day:
            release_day = ready_day
            releases.append(0)
        releases[-1] += 1
    return releases
