def best_in_row(amounts):
    before, best = 0, 0
    for amount in amounts:
        before, best = best, max(best, before + amount)
    return best


def solution(money):
    return max(best_in_row(money[1:]), best_in_row(money[:-1]))
