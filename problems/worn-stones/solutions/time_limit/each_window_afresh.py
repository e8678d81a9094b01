# Too slow: each window's maximum takes `k` steps.
def solution(stones, k):
    return min(max(stones[start : start + k]) for start in range(len(stones) - k + 1))
