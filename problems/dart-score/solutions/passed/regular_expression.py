import re

POWERS = {"S": 1, "D": 2, "T": 3}


def solution(dartResult):
    scores = []
    for number, letter, mark in re.findall(r"(\d+)([SDT])([*#]?)", dartResult):
        scores.append(int(number) ** POWERS[letter])
        if mark == "*":
            scores[-2:] = [2 * score for score in scores[-2:]]
        elif mark == "#":
            scores[-1] = -scores[-1]
    return sum(scores)
