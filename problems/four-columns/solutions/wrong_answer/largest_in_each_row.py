# Wrong: the largest number allowed now may block a much larger one below it.
def solution(land):
    total, previous = 0, None
    for row in land:
        score, previous = max((row[i], i) for i in range(4) if i != previous)
        total += score
    return total
