# Wrong: what is left at the end is a piece too.
def solution(s):
    pieces = balance = 0
    for letter in s:
        if balance == 0:
            first = letter
        balance += 1 if letter == first else -1
        pieces += balance == 0
    return pieces
