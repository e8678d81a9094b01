def solution(coin, cards):
    n = len(cards)
    hand = set(cards[: n // 3])
    for_sale = set()

    def play(first, second):
        for card in first:
            if n + 1 - card in second:
                first.remove(card)
                second.remove(n + 1 - card)
                return True
        return False

    reached = 1
    for top in range(n // 3, n, 2):
        for_sale.update(cards[top : top + 2])
        for price, piles in enumerate([(hand, hand), (hand, for_sale), (for_sale, for_sale)]):
            if price <= coin and play(*piles):
                coin -= price
                break
        else:
            break
        reached += 1
    return reached
