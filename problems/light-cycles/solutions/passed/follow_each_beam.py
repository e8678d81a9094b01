STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
TURNS = {"S": 0, "R": 1, "L": -1}


def solution(grid):
    height, width = len(grid), len(grid[0])
    seen = [[[False] * width for _ in grid] for _ in STEPS]

    def follow(row, column, heading):
        length = 0
        while not seen[heading][row][column]:
            seen[heading][row][column] = True
            down, right = STEPS[heading]
            row, column = (row + down) % height, (column + right) % width
            heading = (heading + TURNS[grid[row][column]]) % 4
            length += 1
        return length

    lengths = (follow(r, c, h) for r in range(height) for c in range(width) for h in range(4))
    return sorted(length for length in lengths if length)
