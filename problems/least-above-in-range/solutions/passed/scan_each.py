def solution(arr, queries):
    return [
        min((value for value in arr[s : e + 1] if value > k), default=-1)
        for s, e, k in queries
    ]
