def solution(a, d, included):
    total = 0
    term = a
    for is_included in included:
        if is_included:
            total += term
        term += d
    return total
