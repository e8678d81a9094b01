MODULUS = 10007


def solution(n, tops):
    # The ways in which the next upward triangle is still free, or already taken.
    free, taken = 1, 0
    for top in tops:
        free, taken = (free * (2 + top) + taken * (1 + top)) % MODULUS, (free + taken) % MODULUS
    return (free + taken) % MODULUS
