# Wrong: several boxes in a row may come off the pile between two arrivals.
def solution(order):
    pile = []
    loaded = 0
    for box in range(1, len(order) + 1):
        pile.append(box)
        for _ in range(2):
            if pile and pile[-1] == order[loaded]:
                pile.pop()
                loaded += 1
    return loaded
