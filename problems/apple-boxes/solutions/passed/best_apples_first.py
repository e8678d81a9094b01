def solution(k, m, score):
    score.sort(reverse=True)
    return m * sum(score[m - 1 :: m])
