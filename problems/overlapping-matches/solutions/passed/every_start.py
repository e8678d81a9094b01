def solution(myString, pat):
    return sum(myString.startswith(pat, start) for start in range(len(myString)))
