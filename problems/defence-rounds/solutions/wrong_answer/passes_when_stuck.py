# Wrong: a pass may be better spent on an earlier, larger round.
def solution(n, k, enemy):
    for cleared, cost in enumerate(enemy):
        if cost <= n:
            n -= cost
        elif k:
            k -= 1
        else:
            return cleared
    return len(enemy)
