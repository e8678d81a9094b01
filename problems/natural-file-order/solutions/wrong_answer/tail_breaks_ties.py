# Wrong: the rest of the name breaks ties, which should keep their order.
import re


def parts(file):
    head, digits, tail = re.match(r"(\D+)(\d+)(.*)", file).groups()
    return head.lower(), int(digits), tail


def solution(files):
    return sorted(files, key=parts)
