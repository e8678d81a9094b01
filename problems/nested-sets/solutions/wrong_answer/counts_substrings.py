# Wrong: `s.count("1")` also counts the digits of 11 and 111.
import re


def solution(s):
    numbers = set(re.findall(r"\d+", s))
    return [int(number) for number in sorted(numbers, key=s.count, reverse=True)]
