# Wrong: the largest value may occur twice, and a set keeps it once.
def solution(numbers):
    values = sorted(set(numbers))
    return values[-1] * values[-2]
