# Wrong: the goal does not stop a slide.
from collections import deque


def solution(board):
    cells = {(r, c): cell for r, row in enumerate(board) for c, cell in enumerate(row)}
    start = next(place for place, cell in cells.items() if cell == "R")
    moves = {start: 0}
    queue = deque([start])
    while queue:
        place = queue.popleft()
        if cells[place] == "G":
            return moves[place]
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            r, c = place
            while cells[r, c] != "G" and cells.get((r + dr, c + dc), "D") != "D":
                r, c = r + dr, c + dc
            if (r, c) not in moves:
                moves[r, c] = moves[place] + 1
                queue.append((r, c))
    return -1
