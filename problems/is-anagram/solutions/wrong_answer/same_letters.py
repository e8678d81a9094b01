# Wrong: compares which letters occur, but not how often.
def solution(before, after):
    return 1 if set(before) == set(after) else 0
