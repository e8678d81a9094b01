# Wrong: with one sticker, both rows are empty.
def best_in_row(row):
    before = best = 0
    for value in row:
        before, best = best, max(best, before + value)
    return best


def solution(sticker):
    return max(best_in_row(sticker[1:]), best_in_row(sticker[:-1]))
