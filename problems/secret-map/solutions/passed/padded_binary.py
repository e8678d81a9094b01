def solution(n, arr1, arr2):
    rows = [format(a | b, "b").zfill(n) for a, b in zip(arr1, arr2)]
    return [row.replace("1", "#").replace("0", " ") for row in rows]
