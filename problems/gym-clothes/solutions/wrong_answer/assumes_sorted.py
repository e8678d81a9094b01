# Wrong: asking the lower neighbour first is best only if students ask in ascending order.
def solution(n, lost, reserve):
    lenders = set(reserve) - set(lost)
    answer = n
    for student in lost:
        if student in reserve:
            continue
        if student - 1 in lenders:
            lenders.remove(student - 1)
        elif student + 1 in lenders:
            lenders.remove(student + 1)
        else:
            answer -= 1
    return answer
