# Wrong: throws away the stamps left over from each round.
def solution(chicken):
    total = 0
    while chicken >= 10:
        chicken //= 10
        total += chicken
    return total
