from string import ascii_lowercase


def solution(s, skip, index):
    ring = [letter for letter in ascii_lowercase if letter not in skip]
    return "".join(ring[(ring.index(letter) + index) % len(ring)] for letter in s)
