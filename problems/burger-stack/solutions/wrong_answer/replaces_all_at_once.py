# Wrong: a later match may use bread that an earlier burger needs first.
def solution(ingredient):
    pile = "".join(map(str, ingredient))
    while "1231" in pile:
        pile = pile.replace("1231", "")
    return (len(ingredient) - len(pile)) // 4
