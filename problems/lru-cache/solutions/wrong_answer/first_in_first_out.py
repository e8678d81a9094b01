# Wrong: a hit does not make the name recent again.
from collections import deque


def solution(cacheSize, cities):
    cache = deque(maxlen=cacheSize)
    cost = 0
    for city in map(str.lower, cities):
        if city in cache:
            cost += 1
        else:
            cost += 5
            cache.append(city)
    return cost
