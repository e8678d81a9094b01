# Too slow: it plays out every second.
from collections import deque


def solution(food_times, k):
    queue = deque(enumerate(food_times, 1))
    while queue and k:
        number, time = queue.popleft()
        if time > 1:
            queue.append((number, time - 1))
        k -= 1
    return queue[0][0] if queue else -1
