from math import isqrt


def solution(brown, yellow):
    for inner_height in range(1, isqrt(yellow) + 1):
        if yellow % inner_height == 0:
            width, height = yellow // inner_height + 2, inner_height + 2
            if width * height == brown + yellow:
                return [width, height]
