# Wrong: count skips matches that overlap.
def solution(myString, pat):
    return myString.count(pat)
