def solution(intStrs, k, s, l):
    values = [int(digits[s : s + l]) for digits in intStrs]
    return [value for value in values if value > k]
