# Wrong: the answer can be larger than the number of elements.
from collections import deque


def solution(queue1, queue2):
    first, second = deque(queue1), deque(queue2)
    excess = sum(first) - sum(second)
    for moves in range(len(queue1) + len(queue2) + 1):
        if excess == 0:
            return moves
        if excess > 0:
            second.append(first.popleft())
            excess -= 2 * second[-1]
        else:
            first.append(second.popleft())
            excess += 2 * first[-1]
    return -1
