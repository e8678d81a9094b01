from itertools import product


def solution(clockHands):
    n = len(clockHands)

    # A row is one integer with a hexadecimal digit for each cell, so that a
    # whole row is added at once. Masking with 3s takes each digit modulo 4.
    def pack(digits):
        return int("".join(map(str, digits)), 16)

    threes, fours = pack([3] * n), pack([4] * n)
    rows = [pack(row) for row in clockHands]
    totals = []
    for first in product("0123", repeat=n):
        turns = [0, int("".join(first), 16)]
        for row in rows:
            above, here = turns[-2:]
            hands = (row + above + here + (here << 4) + (here >> 4)) & threes
            # Only the row below can still bring these to 0.
            turns.append((fours - hands) & threes)
        if turns[-1] == 0:
            totals.append(sum(int(digit) for row in turns for digit in f"{row:x}"))
    return min(totals)
