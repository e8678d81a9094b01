def count_starts(length, goal, shifts):
    first = last = goal
    for shift in reversed(shifts):
        # Balls pile up against the wall that they are pushed towards.
        if shift > 0 or first > 0:
            first = max(first - shift, 0)
        if shift < 0 or last < length - 1:
            last = min(last - shift, length - 1)
        if first > last:
            return 0
    return last - first + 1


def solution(n, m, x, y, queries):
    across = [dx if command == 1 else -dx for command, dx in queries if command in (0, 1)]
    down = [dx if command == 3 else -dx for command, dx in queries if command in (2, 3)]
    return count_starts(n, x, down) * count_starts(m, y, across)
