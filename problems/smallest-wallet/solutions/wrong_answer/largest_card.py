# Wrong: the card with the largest area need not cover the others.
def solution(sizes):
    return max(w * h for w, h in sizes)
