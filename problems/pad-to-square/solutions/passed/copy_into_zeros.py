def solution(arr):
    side = max(len(arr), len(arr[0]))
    square = [[0] * side for _ in range(side)]
    for i, row in enumerate(arr):
        square[i][: len(row)] = row
    return square
