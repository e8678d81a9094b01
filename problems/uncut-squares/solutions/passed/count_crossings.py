from math import gcd


def solution(w, h):
    # The diagonal enters a new square at each grid line, but only one where two lines meet.
    cut = w + h - gcd(w, h)
    return w * h - cut
