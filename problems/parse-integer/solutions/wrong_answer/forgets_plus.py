# Wrong: a leading "+" is taken for a digit.
def solution(s):
    value = 0
    for digit in s.lstrip("-"):
        value = 10 * value + ord(digit) - ord("0")
    return -value if s[0] == "-" else value
