# Wrong: the highest average does not always win most often.
def solution(dice):
    by_total = sorted(range(1, len(dice) + 1), key=lambda number: sum(dice[number - 1]))
    return sorted(by_total[len(dice) // 2 :])
