from collections import deque


def solution(priorities, location):
    queue = deque(range(len(priorities)))
    for turn, highest in enumerate(sorted(priorities, reverse=True), start=1):
        while priorities[queue[0]] != highest:
            queue.rotate(-1)
        if queue.popleft() == location:
            return turn
