# Wrong: no extra pizza is needed when the pieces come out even.
def solution(slice, n):
    return n // slice + 1
