MOD = 20170805


def solution(m, n, cityMap):
    # The routes that enter each cell of the current row from above.
    from_above = [1] + [0] * (n - 1)
    for row in cityMap:
        from_left = 0
        for column, cell in enumerate(row):
            if cell == 0:
                from_left = from_above[column] = (from_left + from_above[column]) % MOD
            elif cell == 1:
                from_left = from_above[column] = 0
    return from_above[-1]
