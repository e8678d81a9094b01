# Wrong: the range is empty when `a` is the larger.
def solution(a, b):
    return sum(range(a, b + 1))
