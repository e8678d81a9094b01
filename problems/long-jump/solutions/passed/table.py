def solution(n):
    ways = [1, 1]
    for _ in range(n - 1):
        ways.append((ways[-1] + ways[-2]) % 1234567)
    return ways[n]
