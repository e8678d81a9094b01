# Wrong: this counts rotations in the other direction.
def solution(A, B):
    return (A + A).find(B)
