def solution(arr):
    smallest = min(arr)
    return [number for number in arr if number != smallest] or [-1]
