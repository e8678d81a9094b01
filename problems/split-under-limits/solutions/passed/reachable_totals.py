def solution(info, n, m):
    totals = {(0, 0)}
    for cost_a, cost_b in info:
        to_a = {(a + cost_a, b) for a, b in totals if a + cost_a < n}
        to_b = {(a, b + cost_b) for a, b in totals if b + cost_b < m}
        totals = to_a | to_b
    return min((a for a, _ in totals), default=-1)
