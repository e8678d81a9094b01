# Wrong: an island can also bend up or to the left.
def solution(maps):
    grid = [list(row) + ["X"] for row in maps] + [["X"] * len(maps[0])]

    def take(r, c):
        if grid[r][c] == "X":
            return 0
        value, grid[r][c] = int(grid[r][c]), "X"
        return value + take(r + 1, c) + take(r, c + 1)

    sums = [take(r, c) for r in range(len(maps)) for c in range(len(maps[0]))]
    return sorted(total for total in sums if total) or [-1]
