# Wrong: adds a box even when nothing is left over.
def solution(n):
    return n // 7 + 1
