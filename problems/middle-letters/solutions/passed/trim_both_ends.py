def solution(s):
    margin = (len(s) - 1) // 2
    return s[margin : len(s) - margin]
