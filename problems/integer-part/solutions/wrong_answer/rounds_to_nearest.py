# Wrong: 0.75 has the integer part 0.
def solution(flo):
    return round(flo)
