# Wrong: sorting loses the order of the numbers that stay.
def solution(arr):
    return sorted(arr, reverse=True)[:-1] or [-1]
