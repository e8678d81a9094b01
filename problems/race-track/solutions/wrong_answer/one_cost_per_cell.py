# Wrong: a dearer arrival at a cell can face a better way, so one cost per cell is not enough.
import heapq


def solution(board):
    n = len(board)
    done = set()
    heap = [(0, 0, 0, (0, 0))]
    while True:
        cost, r, c, facing = heapq.heappop(heap)
        if r == c == n - 1:
            return cost
        if 0 <= r < n and 0 <= c < n and board[r][c] == 0 and (r, c) not in done:
            done.add((r, c))
            for way in (0, 1), (1, 0), (0, -1), (-1, 0):
                price = 100 if facing in (way, (0, 0)) else 600
                heapq.heappush(heap, (cost + price, r + way[0], c + way[1], way))
