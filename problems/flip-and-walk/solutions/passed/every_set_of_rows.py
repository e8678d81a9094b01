from itertools import product


def solution(visible, hidden, k):
    must_skip = len(visible) % 2 == 0 and len(visible[0]) % 2 == 0
    # Each row as it is, or flipped: what it shows, what it hides, and the cost.
    choices = [[(front, back, 0), (back, front, k)] for front, back in zip(visible, hidden)]
    answer = 0
    for rows in product(*choices):
        fronts, backs, costs = zip(*rows)
        score = -sum(costs)
        losses = []
        for column, (front, back) in enumerate(zip(zip(*fronts), zip(*backs))):
            kept, flipped = sum(front), sum(back) - k
            best = max(kept, flipped)
            score += best
            if must_skip:
                odd = slice(1 - column % 2, None, 2)
                losses.append(best - max(kept - min(front[odd]), flipped - min(back[odd])))
        answer = max(answer, score - min(losses, default=0))
    return answer
