# Wrong: once every element is 0, there is nothing left to lower.
import heapq


def solution(n, works):
    heap = [-work for work in works]
    heapq.heapify(heap)
    for _ in range(n):
        heapq.heapreplace(heap, heap[0] + 1)
    return sum(work * work for work in heap)
