# Wrong: a count of 10 or more takes more than one character.
from itertools import groupby


def compress(s, width):
    chunks = [s[start : start + width] for start in range(0, len(s), width)]
    parts = []
    for chunk, run in groupby(chunks):
        count = len(list(run))
        parts.append(chunk if count == 1 else "#" + chunk)
    return "".join(parts)


def solution(s):
    return min(len(compress(s, width)) for width in range(1, len(s) + 1))
