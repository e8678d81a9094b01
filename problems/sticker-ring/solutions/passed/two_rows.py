def best_in_row(row):
    taken = skipped = 0
    for value in row:
        taken, skipped = skipped + value, max(taken, skipped)
    return max(taken, skipped)


def solution(sticker):
    if len(sticker) == 1:
        return sticker[0]
    return max(best_in_row(sticker[1:]), best_in_row(sticker[:-1]))
