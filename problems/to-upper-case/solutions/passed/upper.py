def solution(myString):
    return myString.upper()
