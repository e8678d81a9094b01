# Wrong: the longest piece that fits may spoil what comes after it.
def solution(strs, t):
    at = count = 0
    while at < len(t):
        lengths = [len(piece) for piece in strs if t.startswith(piece, at)]
        if not lengths:
            return -1
        at += max(lengths)
        count += 1
    return count
