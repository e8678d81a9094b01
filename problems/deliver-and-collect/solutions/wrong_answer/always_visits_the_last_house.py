# Wrong: the first trip goes to the last house even if nothing is to be done there.
def solution(cap, n, deliveries, pickups):
    distance = 2 * n
    to_deliver = to_collect = -cap
    for house in reversed(range(n)):
        to_deliver += deliveries[house]
        to_collect += pickups[house]
        while to_deliver > 0 or to_collect > 0:
            to_deliver -= cap
            to_collect -= cap
            distance += 2 * (house + 1)
    return distance
