DIGITS = "0123456789ABCDEF"


def in_base(number, base):
    if number < base:
        return DIGITS[number]
    return in_base(number // base, base) + DIGITS[number % base]


def solution(n, t, m, p):
    said = []
    number = 0
    while len(said) < t * m:
        said.extend(in_base(number, n))
        number += 1
    return "".join(said[p - 1 :: m][:t])
