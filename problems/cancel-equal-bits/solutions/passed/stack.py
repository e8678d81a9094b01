def solution(arr):
    stack = []
    for bit in arr:
        if stack and stack[-1] == bit:
            stack.pop()
        else:
            stack.append(bit)
    return stack or [-1]
