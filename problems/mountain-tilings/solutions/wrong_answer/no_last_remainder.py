# Wrong: the sum of two remainders can reach the modulus.
def solution(n, tops):
    free, taken = 1, 0
    for top in tops:
        free, taken = (free * (2 + top) + taken * (1 + top)) % 10007, (free + taken) % 10007
    return free + taken
