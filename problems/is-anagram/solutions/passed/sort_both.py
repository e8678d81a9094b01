def solution(before, after):
    return 1 if sorted(before) == sorted(after) else 0
