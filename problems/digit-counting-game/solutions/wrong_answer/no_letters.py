# Wrong: the digits 10 to 15 are single letters, not two decimal digits.
def in_base(number, base):
    return (in_base(number // base, base) if number >= base else "") + str(number % base)


def solution(n, t, m, p):
    said = "".join(in_base(number, n) for number in range(t * m))
    return said[p - 1 :: m][:t]
