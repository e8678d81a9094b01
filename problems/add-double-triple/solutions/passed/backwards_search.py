from collections import deque


def solution(x, y, n):
    steps = {y: 0}
    queue = deque([y])
    while queue:
        number = queue.popleft()
        if number == x:
            return steps[number]
        quotients = [number // factor for factor in (2, 3) if number % factor == 0]
        for before in [number - n, *quotients]:
            if before >= x and before not in steps:
                steps[before] = steps[number] + 1
                queue.append(before)
    return -1
