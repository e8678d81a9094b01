from math import ceil, floor, sqrt


def solution(r1, r2):
    quarter = 0
    for x in range(1, r2 + 1):
        highest = floor(sqrt(r2 * r2 - x * x))
        lowest = ceil(sqrt(r1 * r1 - x * x)) if x < r1 else 0
        quarter += highest - lowest + 1
    return 4 * quarter
