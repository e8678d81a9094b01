# Wrong: there may be fewer than `k` days.
def solution(k, score):
    filling = [min(score[: day + 1]) for day in range(k)]
    full = [sorted(score[: day + 1])[-k] for day in range(k, len(score))]
    return filling + full
