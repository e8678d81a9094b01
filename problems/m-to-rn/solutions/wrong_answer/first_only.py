# Wrong: replaces only the first m.
def solution(rny_string):
    return rny_string.replace("m", "rn", 1)
