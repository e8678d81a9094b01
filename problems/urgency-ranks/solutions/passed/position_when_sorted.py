def solution(emergency):
    order = sorted(emergency, reverse=True)
    return [order.index(value) + 1 for value in emergency]
