from collections import deque


def solution(board):
    empty = {(i, j) for i, row in enumerate(board) for j, cell in enumerate(row) if cell == 0}
    goal = (len(board) - 1, len(board) - 1)

    def moves(a, b):
        for down, right in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            next_a, next_b = (a[0] + down, a[1] + right), (b[0] + down, b[1] + right)
            if next_a in empty and next_b in empty:
                # Sideways, the last two are the turns. Lengthways, they are nothing new.
                yield from ((next_a, next_b), (a, next_a), (b, next_b))

    start = frozenset([(0, 0), (0, 1)])
    seconds = {start: 0}
    queue = deque([start])
    while queue:
        robot = queue.popleft()
        if goal in robot:
            return seconds[robot]
        for moved in map(frozenset, moves(*robot)):
            if moved not in seconds:
                seconds[moved] = seconds[robot] + 1
                queue.append(moved)
