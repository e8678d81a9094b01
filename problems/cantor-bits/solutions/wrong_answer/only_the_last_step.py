# Wrong: the zeros of earlier steps have grown into whole blocks.
def solution(n, l, r):
    return sum(position % 5 != 3 for position in range(l, r + 1))
