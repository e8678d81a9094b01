# Too slow: each move copies the whole string.
def solution(s):
    index = 0
    while index + 1 < len(s):
        if s[index] == s[index + 1]:
            s = s[:index] + s[index + 2 :]
            index = max(index - 1, 0)
        else:
            index += 1
    return 0 if s else 1
