# Wrong: 0 is a multiple of 3, but it does not count.
def solution(order):
    return sum(int(digit) % 3 == 0 for digit in str(order))
