def solution(a, b, g, s, w, t):
    def is_enough(hours):
        gold = silver = both = 0
        for has_gold, has_silver, load, one_way in zip(g, s, w, t):
            capacity = load * ((hours + one_way) // (2 * one_way))
            gold += min(has_gold, capacity)
            silver += min(has_silver, capacity)
            both += min(has_gold + has_silver, capacity)
        return gold >= a and silver >= b and both >= a + b

    low, high = 0, 2 * (a + b) * max(t)
    while low < high:
        middle = (low + high) // 2
        if is_enough(middle):
            high = middle
        else:
            low = middle + 1
    return low
