# Wrong: once a pair vanishes, the toy under it can match again.
def solution(board, moves):
    piles = [[toy for toy in reversed(column) if toy] for column in zip(*board)]
    basket = []
    vanished = 0
    for move in moves:
        pile = piles[move - 1]
        if not pile:
            continue
        toy = pile.pop()
        if basket and basket[-1] == toy:
            basket.clear()
            vanished += 2
        else:
            basket.append(toy)
    return vanished
