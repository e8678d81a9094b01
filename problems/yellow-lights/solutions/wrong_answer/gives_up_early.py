# Wrong: the lights can first agree far later than this.
def solution(signals):
    for time in range(10000):
        if all(g <= time % (g + y + r) < g + y for g, y, r in signals):
            return time + 1
    return -1
