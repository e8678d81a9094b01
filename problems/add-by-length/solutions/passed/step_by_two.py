def solution(arr, n):
    start = 0 if len(arr) % 2 == 1 else 1
    for index in range(start, len(arr), 2):
        arr[index] += n
    return arr
