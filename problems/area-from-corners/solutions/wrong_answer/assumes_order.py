# Wrong: assumes that the first and third corners are opposite.
def solution(dots):
    return abs(dots[0][0] - dots[2][0]) * abs(dots[0][1] - dots[2][1])
