DIRECTIONS = {"N": (-1, 0), "S": (1, 0), "W": (0, -1), "E": (0, 1)}


def solution(park, routes):
    def is_free(r, c):
        return 0 <= r < len(park) and 0 <= c < len(park[0]) and park[r][c] != "X"

    row, column = next((r, line.index("S")) for r, line in enumerate(park) if "S" in line)
    for route in routes:
        direction, distance = route.split()
        down, right = DIRECTIONS[direction]
        path = [(row + down * i, column + right * i) for i in range(1, int(distance) + 1)]
        if all(is_free(r, c) for r, c in path):
            row, column = path[-1]
    return [row, column]
