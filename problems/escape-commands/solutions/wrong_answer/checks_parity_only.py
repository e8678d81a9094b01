# Wrong: the goal may also be more than `k` steps away.
def solution(n, m, x, y, r, c, k):
    if (k - abs(x - r) - abs(y - c)) % 2:
        return "impossible"
    route = ""
    for remaining in reversed(range(k)):
        steps = [("d", x + 1, y), ("l", x, y - 1), ("r", x, y + 1), ("u", x - 1, y)]
        for letter, row, column in steps:
            if 1 <= row <= n and 1 <= column <= m and abs(row - r) + abs(column - c) <= remaining:
                route += letter
                x, y = row, column
                break
    return route
