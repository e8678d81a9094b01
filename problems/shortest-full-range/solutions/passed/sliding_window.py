from collections import Counter


def solution(gems):
    kinds = len(set(gems))
    best = [1, len(gems)]
    window = Counter()
    left = 0
    for right, gem in enumerate(gems):
        window[gem] += 1
        while window[gems[left]] > 1:
            window[gems[left]] -= 1
            left += 1
        if len(window) == kinds and right - left < best[1] - best[0]:
            best = [left + 1, right + 1]
    return best
