# Wrong: a visible copy counts even if it comes after the hidden one.
import re


def solution(message, spoiler_ranges):
    covered = {index for start, end in spoiler_ranges for index in range(start, end + 1)}
    hidden, visible = set(), set()
    for match in re.finditer(r"\S+", message):
        if covered.isdisjoint(range(match.start(), match.end())):
            visible.add(match.group())
        elif match.group() not in visible:
            hidden.add(match.group())
    return len(hidden)
