# Wrong: a match at the very start has the index 0.
def solution(str1, str2):
    return 1 if str1.find(str2) > 0 else 2
