def solution(arr):
    columns = [list(column) for column in zip(*arr)]
    return 1 if columns == arr else 0
