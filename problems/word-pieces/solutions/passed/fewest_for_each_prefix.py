from math import inf


def solution(strs, t):
    pieces = set(strs)
    longest = max(map(len, pieces))
    fewest = [0] + [inf] * len(t)
    for end in range(1, len(t) + 1):
        for start in range(max(0, end - longest), end):
            if t[start:end] in pieces:
                fewest[end] = min(fewest[end], fewest[start] + 1)
    return -1 if fewest[-1] == inf else fewest[-1]
