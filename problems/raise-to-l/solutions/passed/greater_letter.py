def solution(myString):
    return "".join(max(letter, "l") for letter in myString)
