import re


def can_say(word):
    sounds = re.findall("aya|ye|woo|ma", word)
    repeats = any(a == b for a, b in zip(sounds, sounds[1:]))
    return "".join(sounds) == word and not repeats


def solution(babbling):
    return sum(can_say(word) for word in babbling)
