def solution(cap, n, deliveries, pickups):
    distance = 0
    # Below zero, these are the room to spare on the trips made so far.
    to_deliver = to_collect = 0
    for house in reversed(range(n)):
        to_deliver += deliveries[house]
        to_collect += pickups[house]
        trips = (max(to_deliver, to_collect) + cap - 1) // cap
        to_deliver -= trips * cap
        to_collect -= trips * cap
        distance += 2 * (house + 1) * trips
    return distance
