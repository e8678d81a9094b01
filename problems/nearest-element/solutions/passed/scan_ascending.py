def solution(array, n):
    best = min(array)
    for value in sorted(array):
        if abs(value - n) < abs(best - n):
            best = value
    return best
