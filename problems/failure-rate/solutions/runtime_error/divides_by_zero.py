# Wrong: there may be stages that nobody has reached.
from collections import Counter


def solution(N, stages):
    stuck = Counter(stages)
    reached = len(stages)
    rates = {}
    for stage in range(1, N + 1):
        rates[stage] = stuck[stage] / reached
        reached -= stuck[stage]
    return sorted(rates, key=rates.get, reverse=True)
