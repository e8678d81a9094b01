def solution(n, cores):
    def started_before(time):
        return sum((time + core - 1) // core for core in cores)

    # The n-th job starts at `low` or later, and before `high`.
    low, high = 0, min(cores) * n
    while high - low > 1:
        middle = (low + high) // 2
        if started_before(middle) < n:
            low = middle
        else:
            high = middle
    free = [number for number, core in enumerate(cores, 1) if low % core == 0]
    return free[n - started_before(low) - 1]
