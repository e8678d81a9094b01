# Wrong: a number that is removed from one heap stays in the other.
from heapq import heappop, heappush


def solution(operations):
    min_heap, max_heap = [], []
    count = 0
    for operation in operations:
        command, text = operation.split()
        if command == "I":
            heappush(min_heap, int(text))
            heappush(max_heap, -int(text))
            count += 1
        elif count:
            heappop(max_heap if text == "1" else min_heap)
            count -= 1
    return [-max_heap[0], min_heap[0]] if count else [0, 0]
