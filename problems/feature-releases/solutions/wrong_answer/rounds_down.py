# Wrong: a part of a day's work takes a whole day.
def solution(progresses, speeds):
    releases = []
    release_day = -1
    for progress, speed in zip(progresses, speeds):
        ready_day = (100 - progress) // speed
        if ready_day > release_day:
            release_day = ready_day
            releases.append(0)
        releases[-1] += 1
    return releases
