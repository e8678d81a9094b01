from collections import Counter


def solution(n, works):
    counts = Counter(works)
    for level in range(max(works), 0, -1):
        lowered = min(n, counts[level])
        counts[level] -= lowered
        counts[level - 1] += lowered
        n -= lowered
    return sum(level * level * count for level, count in counts.items())
