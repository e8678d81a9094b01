# Wrong: a row that starts with empty cells comes out too short.
def solution(n, arr1, arr2):
    return [bin(a | b)[2:].replace("1", "#").replace("0", " ") for a, b in zip(arr1, arr2)]
