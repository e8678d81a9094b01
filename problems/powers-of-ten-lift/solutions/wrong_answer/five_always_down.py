# Wrong: at a 5, going up pays if the next digit goes up too.
def solution(storey):
    moves = 0
    while storey:
        storey, digit = divmod(storey, 10)
        moves += min(digit, 10 - digit)
        storey += digit > 5
    return moves
