# Wrong: the first and the last amount are neighbours too.
def solution(money):
    before, best = 0, 0
    for amount in money:
        before, best = best, max(best, before + amount)
    return best
