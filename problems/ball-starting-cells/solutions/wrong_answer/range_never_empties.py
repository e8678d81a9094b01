# Wrong: a range that leaves the grid is pulled back in, where the answer is 0.
def count_starts(length, goal, shifts):
    first = last = goal
    for shift in reversed(shifts):
        if shift > 0 or first > 0:
            first = min(max(first - shift, 0), length - 1)
        if shift < 0 or last < length - 1:
            last = min(max(last - shift, 0), length - 1)
    return last - first + 1


def solution(n, m, x, y, queries):
    across = [dx if command == 1 else -dx for command, dx in queries if command in (0, 1)]
    down = [dx if command == 3 else -dx for command, dx in queries if command in (2, 3)]
    return count_starts(n, x, down) * count_starts(m, y, across)
