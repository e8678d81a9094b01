def solution(ingredient):
    pile = []
    burgers = 0
    for layer in ingredient:
        pile.append(layer)
        if pile[-4:] == [1, 2, 3, 1]:
            del pile[-4:]
            burgers += 1
    return burgers
