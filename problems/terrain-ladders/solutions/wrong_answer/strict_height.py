# Wrong: pays for a difference of exactly `height`.
import heapq


def solution(land, height):
    n = len(land)
    reached = [[False] * n for _ in range(n)]
    frontier = [(0, 0, 0)]
    total = 0
    while frontier:
        cost, r, c = heapq.heappop(frontier)
        if reached[r][c]:
            continue
        reached[r][c] = True
        total += cost
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < n and 0 <= x < n and not reached[y][x]:
                gap = abs(land[r][c] - land[y][x])
                heapq.heappush(frontier, (gap if gap >= height else 0, y, x))
    return total
