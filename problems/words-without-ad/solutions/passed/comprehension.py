def solution(strArr):
    return [word for word in strArr if "ad" not in word]
