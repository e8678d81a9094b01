# Too slow: each `del` moves everything after it.
def solution(arr):
    index = 1
    while index < len(arr):
        if arr[index] == arr[index - 1]:
            del arr[index]
        else:
            index += 1
    return arr
