import heapq


def minutes(time):
    return int(time[:2]) * 60 + int(time[3:])


def solution(book_time):
    free_at = []
    for start, end in sorted(book_time):
        if free_at and free_at[0] <= minutes(start):
            heapq.heappop(free_at)
        heapq.heappush(free_at, minutes(end) + 10)
    return len(free_at)
