def solution(m, n, s, time_map):
    least = {(0, 0): 0}
    # The cells that this many steps reach more cheaply than fewer did.
    improved = dict(least)
    goal = (m - 1, n - 1)
    steps = 0
    while goal not in least:
        current, improved = improved, {}
        for (row, column), spent in current.items():
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < m and 0 <= c < n and time_map[r][c] != -1:
                    total = spent + time_map[r][c]
                    if total < least.get((r, c), s + 1):
                        least[r, c] = improved[r, c] = total
        steps += 1
    return [steps, least[goal]]
