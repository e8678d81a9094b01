# Too slow: on a deeply nested string, each pass over it removes a single pair.
def solution(s):
    while "()" in s:
        s = s.replace("()", "")
    return s == ""
