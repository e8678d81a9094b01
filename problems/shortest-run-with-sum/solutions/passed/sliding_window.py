def solution(sequence, k):
    best = None
    first = total = 0
    for last, value in enumerate(sequence):
        total += value
        while total > k:
            total -= sequence[first]
            first += 1
        if total == k and (best is None or last - first < best[1] - best[0]):
            best = [first, last]
    return best
