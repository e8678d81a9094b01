# Wrong: ten minutes after 0955 is 1005, not 0965.
import heapq


def solution(book_time):
    free_at = []
    for start, end in sorted(book_time):
        if free_at and free_at[0] <= int(start.replace(":", "")):
            heapq.heappop(free_at)
        heapq.heappush(free_at, int(end.replace(":", "")) + 10)
    return len(free_at)
