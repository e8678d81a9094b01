def solution(myString):
    return myString.lower().replace("a", "A")
