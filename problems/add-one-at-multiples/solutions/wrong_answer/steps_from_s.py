# Wrong: `s` need not be a multiple of `k`.
def solution(arr, queries):
    for s, e, k in queries:
        for i in range(s, e + 1, k):
            arr[i] += 1
    return arr
