def solution(arr, k):
    # A dict keeps its keys in the order in which they were first added.
    chosen = list(dict.fromkeys(arr))[:k]
    return chosen + [-1] * (k - len(chosen))
