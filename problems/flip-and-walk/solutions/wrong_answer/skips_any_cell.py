# Wrong: only a cell whose row plus column is odd can be left out alone.
from itertools import product


def solution(visible, hidden, k):
    must_skip = len(visible) % 2 == 0 and len(visible[0]) % 2 == 0
    choices = [[(front, back, 0), (back, front, k)] for front, back in zip(visible, hidden)]
    answer = 0
    for rows in product(*choices):
        fronts, backs, costs = zip(*rows)
        score = -sum(costs)
        losses = []
        for column, (front, back) in enumerate(zip(zip(*fronts), zip(*backs))):
            kept, flipped = sum(front), sum(back) - k
            score += max(kept, flipped)
            if must_skip:
                inner = slice(column == 0, -1 if column == len(visible[0]) - 1 else None)
                short = max(kept - min(front[inner]), flipped - min(back[inner]))
                losses.append(max(kept, flipped) - short)
        answer = max(answer, score - min(losses, default=0))
    return answer
