# Wrong: jumps still stop where removed cards were.
from functools import cache


def solution(board, r, c):
    pairs = {}
    for row in range(4):
        for column in range(4):
            if board[row][column]:
                pairs.setdefault(board[row][column], []).append((row, column))

    def moves(cell, left):
        for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
            ahead = [(cell[0] + dr * step, cell[1] + dc * step) for step in (1, 2, 3)]
            ahead = [(y, x) for y, x in ahead if 0 <= y < 4 and 0 <= x < 4]
            if ahead:
                yield ahead[0]
                yield next(((y, x) for y, x in ahead if board[y][x]), ahead[-1])

    @cache
    def distances(start, left):
        steps, queue = {start: 0}, [start]
        for cell in queue:
            for other in moves(cell, left):
                if other not in steps:
                    steps[other] = steps[cell] + 1
                    queue.append(other)
        return steps

    @cache
    def fewest(cursor, left):
        totals = []
        for card in left:
            for first, second in pairs[card], pairs[card][::-1]:
                presses = distances(cursor, left)[first] + distances(first, left)[second] + 2
                totals.append(presses + fewest(second, left - {card}))
        return min(totals, default=0)

    return fewest((r, c), frozenset(pairs))
