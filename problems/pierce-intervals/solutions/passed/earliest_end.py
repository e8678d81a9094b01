def solution(targets):
    shots = 0
    # The latest shot is just left of this.
    last_end = 0
    for start, end in sorted(targets, key=lambda target: target[1]):
        if start >= last_end:
            shots += 1
            last_end = end
    return shots
