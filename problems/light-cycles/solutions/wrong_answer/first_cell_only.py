# Wrong: beams start only from the top left cell, so cycles that miss it are lost.
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
TURNS = {"S": 0, "R": 1, "L": -1}


def solution(grid):
    seen, lengths = set(), []
    for heading in range(4):
        row = column = length = 0
        while (row, column, heading) not in seen:
            seen.add((row, column, heading))
            down, right = STEPS[heading]
            row, column = (row + down) % len(grid), (column + right) % len(grid[0])
            heading = (heading + TURNS[grid[row][column]]) % 4
            length += 1
        if length:
            lengths.append(length)
    return sorted(lengths)
