# Wrong: a block whose width is 6, 9, 12 and so on has four forms, not two.
def solution(n):
    ways = [1, 1, 3, 10]
    earlier = 0
    for width in range(4, n + 1):
        earlier += ways[width - 4]
        narrow = ways[width - 1] + 2 * ways[width - 2] + 5 * ways[width - 3]
        ways.append((narrow + 2 * earlier) % 1_000_000_007)
    return ways[n]
