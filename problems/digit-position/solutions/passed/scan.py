def solution(num, k):
    for position, digit in enumerate(str(num), start=1):
        if int(digit) == k:
            return position
    return -1
