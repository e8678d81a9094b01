# Wrong: the answer can be far above a billion minutes.
def solution(n, times):
    too_short, enough = 0, 1_000_000_000
    while enough - too_short > 1:
        middle = (too_short + enough) // 2
        if sum(middle // time for time in times) >= n:
            enough = middle
        else:
            too_short = middle
    return enough
