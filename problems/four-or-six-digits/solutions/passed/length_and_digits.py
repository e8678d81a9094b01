def solution(s):
    return len(s) in (4, 6) and s.isdigit()
