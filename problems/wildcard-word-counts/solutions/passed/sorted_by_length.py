from bisect import bisect_left, bisect_right
from collections import defaultdict


def by_length(words):
    groups = defaultdict(list)
    for word in sorted(words):
        groups[len(word)].append(word)
    return groups


def count(groups, pattern):
    group = groups[len(pattern)]
    first, last = pattern.replace("?", "a"), pattern.replace("?", "z")
    return bisect_right(group, last) - bisect_left(group, first)


def solution(words, queries):
    forwards = by_length(words)
    backwards = by_length(word[::-1] for word in words)
    return [count(forwards, q) if q.endswith("?") else count(backwards, q[::-1]) for q in queries]
