def solution(absolutes, signs):
    total = 0
    for value, is_positive in zip(absolutes, signs):
        if is_positive:
            total += value
        else:
            total -= value
    return total
