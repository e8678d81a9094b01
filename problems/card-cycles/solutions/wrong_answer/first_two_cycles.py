# Wrong: the first two groups that are found need not be the largest.
def solution(cards):
    closed = set(cards)
    score = 1
    for _ in range(2):
        box, before = min(closed, default=0), len(closed)
        while box in closed:
            closed.remove(box)
            box = cards[box - 1]
        score *= before - len(closed)
    return score
