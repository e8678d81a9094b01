# Wrong: a tie goes to the earlier element, not the smaller.
def solution(array, n):
    return min(array, key=lambda value: abs(value - n))
