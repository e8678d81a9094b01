def solution(score):
    sums = sorted(map(sum, score), reverse=True)
    return [sums.index(sum(marks)) + 1 for marks in score]
