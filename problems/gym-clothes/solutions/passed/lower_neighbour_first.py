def solution(n, lost, reserve):
    lenders = set(reserve) - set(lost)
    answer = n
    for student in sorted(set(lost) - set(reserve)):
        if student - 1 in lenders:
            lenders.remove(student - 1)
        elif student + 1 in lenders:
            lenders.remove(student + 1)
        else:
            answer -= 1
    return answer
