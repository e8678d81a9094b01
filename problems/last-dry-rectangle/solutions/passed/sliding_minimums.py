from collections import deque


def window_minimums(values, length):
    minimums, rising = [], deque()
    for i, value in enumerate(values):
        while rising and values[rising[-1]] >= value:
            rising.pop()
        rising.append(i)
        if rising[0] <= i - length:
            rising.popleft()
        minimums.append(values[rising[0]])
    return minimums[length - 1 :]


def solution(m, n, h, w, drops):
    times = [[len(drops)] * n for _ in range(m)]
    for time, (r, c) in enumerate(drops):
        times[r][c] = time
    across = [window_minimums(row, w) for row in times]
    columns = [window_minimums(column, h) for column in zip(*across)]
    latest = max(map(max, columns))
    return min([column.index(latest), c] for c, column in enumerate(columns) if latest in column)
