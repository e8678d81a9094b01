MODULUS = 1_000_000_007


def solution(n):
    ways = [1, 1, 3, 10]
    # The sums of `ways` for the widths that are 4 or more back, by their remainder by 3.
    earlier = [0, 0, 0]
    for width in range(4, n + 1):
        earlier[(width - 4) % 3] += ways[width - 4]
        narrow = ways[width - 1] + 2 * ways[width - 2] + 5 * ways[width - 3]
        # A wide last block has 2 forms, and 2 more if its width is a multiple of 3.
        wide = 2 * sum(earlier) + 2 * earlier[width % 3]
        ways.append((narrow + wide) % MODULUS)
    return ways[n]
