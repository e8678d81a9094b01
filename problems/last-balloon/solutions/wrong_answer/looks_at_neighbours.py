# Wrong: the smaller numbers on each side need not be next to it.
def solution(a):
    peaks = sum(left < middle > right for left, middle, right in zip(a, a[1:], a[2:]))
    return len(a) - peaks
