import re


def head_and_number(file):
    head, digits = re.match(r"(\D+)(\d+)", file).groups()
    return head.lower(), int(digits)


def solution(files):
    return sorted(files, key=head_and_number)
