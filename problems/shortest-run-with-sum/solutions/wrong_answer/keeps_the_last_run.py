# Wrong: the last run is a shortest one, but an earlier one may be as short.
def solution(sequence, k):
    first = total = 0
    for last, value in enumerate(sequence):
        total += value
        while total > k:
            total -= sequence[first]
            first += 1
        if total == k:
            best = [first, last]
    return best
