def solution(k, dungeons):
    best = 0
    for index, (need, cost) in enumerate(dungeons):
        if k >= need:
            others = dungeons[:index] + dungeons[index + 1 :]
            best = max(best, 1 + solution(k - cost, others))
    return best
