# Wrong: filling boxes from the worst apple up leaves the best ones over.
def solution(k, m, score):
    score.sort()
    return m * sum(score[start] for start in range(0, len(score) - m + 1, m))
