# Wrong: keeps the empty pieces.
def solution(myString):
    return sorted(myString.split("x"))
