from bisect import bisect_left
from collections import defaultdict
from itertools import product


def solution(info, query):
    by_pattern = defaultdict(list)
    for line in info:
        *fields, score = line.split()
        for pattern in product(*((field, "-") for field in fields)):
            by_pattern[pattern].append(int(score))
    for scores in by_pattern.values():
        scores.sort()

    counts = []
    for line in query:
        *pattern, least = line.replace(" and ", " ").split()
        scores = by_pattern[tuple(pattern)]
        counts.append(len(scores) - bisect_left(scores, int(least)))
    return counts
