from collections import Counter


def solution(array):
    counts = Counter(array)
    most = max(counts.values())
    modes = [value for value, count in counts.items() if count == most]
    return modes[0] if len(modes) == 1 else -1
