def solution(order):
    pile = []
    loaded = 0
    for box in range(1, len(order) + 1):
        pile.append(box)
        while pile and pile[-1] == order[loaded]:
            pile.pop()
            loaded += 1
    return loaded
