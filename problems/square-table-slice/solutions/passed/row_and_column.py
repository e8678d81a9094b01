def solution(n, left, right):
    values = []
    for index in range(left, right + 1):
        row, column = divmod(index, n)
        values.append(max(row, column) + 1)
    return values
