# Wrong: one pass misses a wire that is listed before those that lead to it.
def solution(n, wires):
    best = n
    for cut in wires:
        part = {cut[1]}
        for wire in wires:
            if wire != cut and part.intersection(wire):
                part.update(wire)
        best = min(best, abs(n - 2 * len(part)))
    return best
