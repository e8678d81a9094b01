# Wrong: an interval that starts later may end sooner.
def solution(targets):
    shots = 0
    last_end = 0
    for start, end in sorted(targets):
        if start >= last_end:
            shots += 1
            last_end = end
    return shots
