import re


def solution(message, spoiler_ranges):
    covered = {index for start, end in spoiler_ranges for index in range(start, end + 1)}
    hidden, visible = set(), set()
    for match in re.finditer(r"\S+", message):
        if covered.isdisjoint(range(match.start(), match.end())):
            visible.add(match.group())
        else:
            hidden.add(match.group())
    return len(hidden - visible)
