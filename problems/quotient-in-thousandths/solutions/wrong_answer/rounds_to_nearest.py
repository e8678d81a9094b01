# Wrong: the fraction is to be dropped, even if it is over a half.
def solution(num1, num2):
    return round(num1 / num2 * 1000)
