def solution(arr, idx):
    for index in range(idx, len(arr)):
        if arr[index] == 1:
            return index
    return -1
