def solution(triangle):
    best = triangle[-1]
    for row in reversed(triangle[:-1]):
        best = [number + max(best[j], best[j + 1]) for j, number in enumerate(row)]
    return best[0]
