# Wrong: the right order is not enough, as no card may be passed over.
def solution(cards1, cards2, goal):
    for deck in (cards1, cards2):
        places = [deck.index(word) for word in goal if word in deck]
        if places != sorted(places):
            return "No"
    return "Yes"
