# Wrong: integer division makes different means equal.
def solution(score):
    means = sorted((sum(marks) // 2 for marks in score), reverse=True)
    return [means.index(sum(marks) // 2) + 1 for marks in score]
