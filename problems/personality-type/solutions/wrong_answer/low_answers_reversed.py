# Wrong: the answer 1 is worth three points, not one.
from collections import Counter


def solution(survey, choices):
    points = Counter()
    for (first, second), choice in zip(survey, choices):
        points[first if choice < 4 else second] += choice % 4
    return "".join(max(pair, key=points.__getitem__) for pair in ["RT", "CF", "JM", "AN"])
