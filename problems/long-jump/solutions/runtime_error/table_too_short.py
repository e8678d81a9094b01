# Wrong: when `n` is 1, the table has no entry 2.
def solution(n):
    ways = [0] * (n + 1)
    ways[1], ways[2] = 1, 2
    for cell in range(3, n + 1):
        ways[cell] = (ways[cell - 1] + ways[cell - 2]) % 1234567
    return ways[n]
