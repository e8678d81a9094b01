# Wrong: forgets that 1 is a power of two.
def solution(arr):
    length = 2
    while length < len(arr):
        length *= 2
    return arr + [0] * (length - len(arr))
