# Wrong: `round` takes a half to the even side, so 2.5 goes down but 3.5 goes up.
def solution(s):
    middle = round(len(s) / 2)
    return s[middle] if len(s) % 2 else s[middle - 1 : middle + 1]
