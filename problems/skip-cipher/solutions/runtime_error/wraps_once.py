# Wrong: a step can pass the end of a short ring twice.
from string import ascii_lowercase


def solution(s, skip, index):
    ring = [letter for letter in ascii_lowercase if letter not in skip]
    return "".join((ring + ring)[ring.index(letter) + index] for letter in s)
