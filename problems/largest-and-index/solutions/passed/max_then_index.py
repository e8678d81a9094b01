def solution(array):
    largest = max(array)
    return [largest, array.index(largest)]
