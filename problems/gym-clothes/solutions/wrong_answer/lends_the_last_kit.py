# Wrong: a student who is in both lists has nothing to lend.
def solution(n, lost, reserve):
    lenders = set(reserve)
    answer = n
    for student in sorted(lost):
        nearby = lenders & {student - 1, student, student + 1}
        if nearby:
            lenders.remove(min(nearby))
        else:
            answer -= 1
    return answer
