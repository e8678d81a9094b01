from itertools import product


def solution(n, info):
    winning = []
    for counts in product(*[(0, rival + 1) for rival in info[:10]]):
        spare = n - sum(counts)
        if spare < 0:
            continue
        lead = 0
        for ring, mine in enumerate(counts):
            if mine:
                lead += 10 - ring
            elif info[ring]:
                lead -= 10 - ring
        if lead > 0:
            winning.append((lead, [spare, *reversed(counts)]))
    return max(winning)[1][::-1] if winning else [-1]
