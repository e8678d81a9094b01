def solution(arr, query):
    first, last = 0, len(arr) - 1
    for i, index in enumerate(query):
        if i % 2 == 0:
            last = first + index
        else:
            first += index
    return arr[first : last + 1]
