# Wrong: the squarest rectangle of the right area may have another frame.
from math import isqrt


def solution(brown, yellow):
    area = brown + yellow
    height = isqrt(area)
    while area % height:
        height -= 1
    return [area // height, height]
