# Wrong: the values must keep the order in which they appear.
def solution(arr, k):
    chosen = sorted(set(arr))[:k]
    return chosen + [-1] * (k - len(chosen))
