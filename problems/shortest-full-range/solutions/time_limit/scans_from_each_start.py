# Too slow: each start reads the same gems again.
def solution(gems):
    kinds = len(set(gems))
    best = [1, len(gems)]
    for first in range(len(gems)):
        seen = set()
        for last in range(first, len(gems)):
            seen.add(gems[last])
            if len(seen) == kinds:
                if last - first < best[1] - best[0]:
                    best = [first + 1, last + 1]
                break
    return best
