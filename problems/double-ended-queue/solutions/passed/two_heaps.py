from heapq import heappop, heappush


def solution(operations):
    min_heap, max_heap = [], []
    held = {}  # From the index of an insertion to its number, until that is removed.
    for index, operation in enumerate(operations):
        command, text = operation.split()
        number = int(text)
        if command == "I":
            held[index] = number
            heappush(min_heap, (number, index))
            heappush(max_heap, (-number, index))
        elif held:
            heap = max_heap if number == 1 else min_heap
            while heap[0][1] not in held:
                heappop(heap)
            del held[heappop(heap)[1]]
    return [max(held.values()), min(held.values())] if held else [0, 0]
