# Wrong: a word with `z` in place of every `?` falls outside the range.
from bisect import bisect_left


def count(index, pattern):
    first, last = ((len(pattern), pattern.replace("?", letter)) for letter in "az")
    return bisect_left(index, last) - bisect_left(index, first)


def solution(words, queries):
    forwards = sorted((len(word), word) for word in words)
    backwards = sorted((len(word), word[::-1]) for word in words)
    return [count(forwards, q) if q.endswith("?") else count(backwards, q[::-1]) for q in queries]
