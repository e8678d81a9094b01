def solution(s):
    pieces = balance = 0
    for letter in s:
        if balance == 0:
            pieces += 1
            first = letter
        balance += 1 if letter == first else -1
    return pieces
