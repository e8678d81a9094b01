# Wrong: a thumb cannot move diagonally.
from math import dist


def solution(numbers, hand):
    position = {"L": (3, 0), "R": (3, 2)}
    preference = "LR" if hand == "left" else "RL"
    answer = ""
    for digit in numbers:
        key = divmod(digit - 1, 3) if digit else (3, 1)
        nearer = min(preference, key=lambda side: dist(position[side], key))
        thumb = ["L", nearer, "R"][key[1]]
        position[thumb] = key
        answer += thumb
    return answer
