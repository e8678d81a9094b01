def solution(A, B):
    for rotations in range(len(A)):
        if A == B:
            return rotations
        A = A[-1] + A[:-1]
    return -1
