STEPS = [("d", 1, 0), ("l", 0, -1), ("r", 0, 1), ("u", -1, 0)]


def solution(n, m, x, y, r, c, k):
    def can_finish(row, column, steps):
        spare = steps - abs(row - r) - abs(column - c)
        return 1 <= row <= n and 1 <= column <= m and spare >= 0 and spare % 2 == 0

    if not can_finish(x, y, k):
        return "impossible"
    route = []
    for remaining in reversed(range(k)):
        for letter, down, right in STEPS:
            if can_finish(x + down, y + right, remaining):
                route.append(letter)
                x, y = x + down, y + right
                break
    return "".join(route)
