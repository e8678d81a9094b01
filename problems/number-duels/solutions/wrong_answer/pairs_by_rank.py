# Wrong: a number that loses to its equal in rank may beat a lower one.
def solution(A, B):
    return sum(b > a for a, b in zip(sorted(A), sorted(B)))
