def solution(m, n, puddles):
    flooded = {(x, y) for x, y in puddles}
    # Row 0 and column 0 lie outside the grid.
    ways = [[0] * (m + 1) for _ in range(n + 1)]
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            if (x, y) == (1, 1):
                ways[y][x] = 1
            elif (x, y) not in flooded:
                ways[y][x] = (ways[y - 1][x] + ways[y][x - 1]) % 1_000_000_007
    return ways[n][m]
