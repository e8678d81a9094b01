def solution(storey):
    moves = 0
    while storey:
        storey, digit = divmod(storey, 10)
        if digit > 5 or (digit == 5 and storey % 10 >= 5):
            moves += 10 - digit
            storey += 1
        else:
            moves += digit
    return moves
