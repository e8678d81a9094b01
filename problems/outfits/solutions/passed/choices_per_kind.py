from collections import Counter


def solution(clothes):
    ways = 1
    for count in Counter(kind for _, kind in clothes).values():
        ways *= count + 1
    return ways - 1
