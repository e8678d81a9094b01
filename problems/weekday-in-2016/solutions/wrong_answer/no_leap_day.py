# Wrong: February had 29 days in 2016.
def solution(a, b):
    lengths = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
    days_passed = sum(lengths[: a - 1]) + b - 1
    return ["FRI", "SAT", "SUN", "MON", "TUE", "WED", "THU"][days_passed % 7]
