# Wrong: the most frequent value may be bunched up, with few partners beside it.
from collections import Counter


def solution(a):
    common = Counter(a).most_common(1)[0][0]
    length, index = 0, 1
    while index < len(a):
        if (a[index - 1] == common) != (a[index] == common):
            length += 2
            index += 1
        index += 1
    return length
