# Wrong: the length is never tested.
def solution(s):
    return s.isdigit()
