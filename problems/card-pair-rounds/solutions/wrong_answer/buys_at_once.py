# Wrong: it buys each pair as soon as it can, though cheaper ones may follow.
def solution(coin, cards):
    n = len(cards)
    hand = cards[: n // 3]
    pairs = sum(n + 1 - card in hand for card in hand) // 2
    reached = 1
    for top in range(n // 3, n, 2):
        for place in top, top + 1:
            partner = n + 1 - cards[place]
            price = 1 if partner in hand else 2
            if partner in cards[:place] and price <= coin:
                coin -= price
                pairs += 1
        if pairs < reached:
            break
        reached += 1
    return reached
