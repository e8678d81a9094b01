def solution(arr):
    return "".join(arr)
