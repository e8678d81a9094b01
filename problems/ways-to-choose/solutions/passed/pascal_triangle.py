def solution(balls, share):
    row = [1]
    for _ in range(balls):
        row = [left + right for left, right in zip([0] + row, row + [0])]
    return row[share]
