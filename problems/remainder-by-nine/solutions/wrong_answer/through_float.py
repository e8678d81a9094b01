# Wrong: a floating-point number keeps only about 16 digits.
def solution(number):
    remainder = float(number) % 9
    return int(remainder) if remainder >= 0 else 0
