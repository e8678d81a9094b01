# Wrong: loses the empty pieces at the end.
def solution(myString):
    return [len(piece) for piece in myString.rstrip("x").split("x")]
