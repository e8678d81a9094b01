from itertools import accumulate


def solution(board, skill):
    height, width = len(board), len(board[0])
    corners = [[0] * (width + 1) for _ in range(height + 1)]
    for kind, r1, c1, r2, c2, degree in skill:
        change = -degree if kind == 1 else degree
        corners[r1][c1] += change
        corners[r1][c2 + 1] -= change
        corners[r2 + 1][c1] -= change
        corners[r2 + 1][c2 + 1] += change

    answer = 0
    totals = [0] * width
    for cells, marks in zip(board, corners):
        totals = [above + left for above, left in zip(totals, accumulate(marks))]
        answer += sum(cell + total > 0 for cell, total in zip(cells, totals))
    return answer
