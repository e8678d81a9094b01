def solution(target):
    plain = {*range(1, 21), 50}
    throws = plain | {number * times for number in range(1, 21) for times in (2, 3)}
    # The second count is negated, so that the least pair is the best.
    best = [(0, 0)]
    for score in range(1, target + 1):
        options = []
        for points in throws:
            if points <= score:
                darts, negated = best[score - points]
                options.append((darts + 1, negated - (points in plain)))
        best.append(min(options))
    darts, negated = best[target]
    return [darts, -negated]
