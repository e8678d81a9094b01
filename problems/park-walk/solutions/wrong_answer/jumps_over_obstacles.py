# Wrong: only the cell where a command ends is checked.
DIRECTIONS = {"N": (-1, 0), "S": (1, 0), "W": (0, -1), "E": (0, 1)}


def solution(park, routes):
    def is_free(r, c):
        return 0 <= r < len(park) and 0 <= c < len(park[0]) and park[r][c] != "X"

    row, column = next((r, line.index("S")) for r, line in enumerate(park) if "S" in line)
    for route in routes:
        direction, distance = route.split()
        down, right = DIRECTIONS[direction]
        end = row + down * int(distance), column + right * int(distance)
        if is_free(*end):
            row, column = end
    return [row, column]
