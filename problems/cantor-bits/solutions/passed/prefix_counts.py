def ones(steps, length):
    """The ones among the first `length` bits after `steps` steps."""
    if steps == 0:
        return length
    blocks, rest = divmod(length, 5 ** (steps - 1))
    whole = "11011"[:blocks].count("1") * 4 ** (steps - 1)
    return whole if blocks == 2 else whole + ones(steps - 1, rest)


def solution(n, l, r):
    return ones(n, r) - ones(n, l - 1)
