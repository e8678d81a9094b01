def solution(s):
    stack = []
    for mark in s:
        if mark == "(":
            stack.append(mark)
        elif stack:
            stack.pop()
        else:
            return False
    return not stack
