# Wrong: a value must be greater than `k`.
def solution(intStrs, k, s, l):
    values = [int(digits[s : s + l]) for digits in intStrs]
    return [value for value in values if value >= k]
