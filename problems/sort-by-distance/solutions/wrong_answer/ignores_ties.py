# Wrong: leaves numbers at the same distance in their original order.
def solution(numlist, n):
    return sorted(numlist, key=lambda number: abs(number - n))
