# Wrong: the pieces are compared as text, so "10" is less than "9".
def solution(s):
    pieces = s.split()
    return f"{min(pieces)} {max(pieces)}"
