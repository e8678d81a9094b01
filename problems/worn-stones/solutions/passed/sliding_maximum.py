from collections import deque


def solution(stones, k):
    maxima = []
    window = deque()  # Indices within the last k, whose stones fall from front to back.
    for index, stone in enumerate(stones):
        while window and stones[window[-1]] <= stone:
            window.pop()
        window.append(index)
        if window[0] == index - k:
            window.popleft()
        if index >= k - 1:
            maxima.append(stones[window[0]])
    return min(maxima)
