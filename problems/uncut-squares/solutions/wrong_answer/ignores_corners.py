# Wrong: the diagonal passes through corners of other rectangles than squares too.
def solution(w, h):
    cut = w if w == h else w + h - 1
    return w * h - cut
