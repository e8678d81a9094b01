# Wrong: a value that was just halved may be doubled again.
def solution(arr):
    for index in range(len(arr)):
        if arr[index] >= 50 and arr[index] % 2 == 0:
            arr[index] //= 2
        if arr[index] < 50 and arr[index] % 2 == 1:
            arr[index] *= 2
    return arr
