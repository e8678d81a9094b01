from collections import Counter


def solution(survey, choices):
    points = Counter()
    for (first, second), choice in zip(survey, choices):
        points[first if choice < 4 else second] += abs(choice - 4)
    pairs = ["RT", "CF", "JM", "AN"]
    return "".join(a if points[a] >= points[b] else b for a, b in pairs)
