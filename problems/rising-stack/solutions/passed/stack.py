def solution(arr):
    stk = []
    for number in arr:
        while stk and stk[-1] >= number:
            stk.pop()
        stk.append(number)
    return stk
