def solution(myString):
    return myString.lower()
