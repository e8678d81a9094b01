from collections import OrderedDict


def solution(cacheSize, cities):
    cache = OrderedDict()
    cost = 0
    for city in map(str.lower, cities):
        if city in cache:
            cost += 1
            cache.move_to_end(city)
        else:
            cost += 5
            cache[city] = None
            if len(cache) > cacheSize:
                cache.popitem(last=False)
    return cost
