from itertools import accumulate


def solution(a):
    # A number can be last exactly when it is the least so far from one of the two ends.
    from_left = set(accumulate(a, min))
    from_right = set(accumulate(reversed(a), min))
    return len(from_left | from_right)
