# Wrong: "2e10" is a number too.
def solution(s):
    try:
        float(s)
    except ValueError:
        return False
    return len(s) in (4, 6)
