# Wrong: forgets the carry out of the highest place.
from itertools import zip_longest


def solution(a, b):
    digits = []
    carry = 0
    for x, y in zip_longest(reversed(a), reversed(b), fillvalue="0"):
        carry, digit = divmod(int(x) + int(y) + carry, 10)
        digits.append(str(digit))
    return "".join(reversed(digits))
