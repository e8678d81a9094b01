def solution(scores):
    mine = scores[0]
    rank = 1
    best_b = 0
    # Equal `a` go by rising `b`, so a higher `b` seen earlier comes with a higher `a`.
    for a, b in sorted(scores, key=lambda score: (-score[0], score[1])):
        if b < best_b:
            if [a, b] == mine:
                return -1
        else:
            best_b = b
            if a + b > sum(mine):
                rank += 1
    return rank
