from collections import Counter


def solution(N, stages):
    stuck = Counter(stages)
    reached = len(stages)
    rates = {}
    for stage in range(1, N + 1):
        rates[stage] = stuck[stage] / reached if reached else 0
        reached -= stuck[stage]
    return sorted(rates, key=lambda stage: (-rates[stage], stage))
