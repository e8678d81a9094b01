def solution(s):
    stack = []
    for letter in s:
        if stack and stack[-1] == letter:
            stack.pop()
        else:
            stack.append(letter)
    return 0 if stack else 1
