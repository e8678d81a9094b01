def solution(str1, str2):
    return 1 if str1 in str2 else 0
