def solution(cost, hint):
    last = len(cost) - 1

    def least(stage, tickets):
        clearing = cost[stage][min(tickets.count(stage + 1), last)]
        if stage == last:
            return clearing
        price, *bundle = hint[stage]
        skipping = least(stage + 1, tickets)
        buying = price + least(stage + 1, tickets + bundle)
        return clearing + min(skipping, buying)

    return least(0, [])
