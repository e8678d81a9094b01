from collections import Counter


def solution(strArr):
    return max(Counter(len(word) for word in strArr).values())
