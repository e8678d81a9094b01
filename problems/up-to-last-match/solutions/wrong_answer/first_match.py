# Wrong: stops at the first occurrence instead of the last.
def solution(myString, pat):
    return myString[: myString.find(pat) + len(pat)]
