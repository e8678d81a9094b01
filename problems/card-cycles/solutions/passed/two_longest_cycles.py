def solution(cards):
    closed = set(cards)
    sizes = []
    for box in cards:
        size = 0
        while box in closed:
            closed.remove(box)
            box = cards[box - 1]
            size += 1
        sizes.append(size)  # 0 for a box that was already open.
    sizes.sort()
    return sizes[-1] * sizes[-2]
