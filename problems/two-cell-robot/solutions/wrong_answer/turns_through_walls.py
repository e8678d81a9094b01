# Wrong: a turn also needs the cell on the diagonal to be empty.
from collections import deque


def solution(board):
    empty = {(i, j) for i, row in enumerate(board) for j, cell in enumerate(row) if cell == 0}
    goal = (len(board) - 1, len(board) - 1)
    start = frozenset([(0, 0), (0, 1)])
    seconds = {start: 0}
    queue = deque([start])
    while goal not in queue[0]:
        a, b = robot = queue.popleft()
        for down, right in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            next_a, next_b = (a[0] + down, a[1] + right), (b[0] + down, b[1] + right)
            for moved in map(frozenset, ((next_a, next_b), (a, next_a), (b, next_b))):
                if moved <= empty and moved not in seconds:
                    seconds[moved] = seconds[robot] + 1
                    queue.append(moved)
    return seconds[queue[0]]
