def solution(arr, flag):
    stack = []
    for value, appends in zip(arr, flag):
        if appends:
            stack += [value] * (2 * value)
        else:
            del stack[-value:]
    return stack
