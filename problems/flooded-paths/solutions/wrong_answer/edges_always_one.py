# Wrong: a cell of the first row or column may lie behind a puddle.
def solution(m, n, puddles):
    flooded = {(x, y) for x, y in puddles}
    ways = [[0] * (m + 1) for _ in range(n + 1)]
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            if (x == 1 or y == 1) and (x, y) not in flooded:
                ways[y][x] = 1
            elif (x, y) not in flooded:
                ways[y][x] = (ways[y - 1][x] + ways[y][x - 1]) % 1_000_000_007
    return ways[n][m]
