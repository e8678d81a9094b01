import re


def solution(babbling):
    return sum(1 for word in babbling if re.fullmatch("(aya|ye|woo|ma)+", word))
