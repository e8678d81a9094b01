import heapq

WAYS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def solution(board):
    n = len(board)
    done = set()
    heap = [(0, 0, 0, way) for way in sorted(WAYS)]
    while heap:
        cost, r, c, facing = heapq.heappop(heap)
        if r == c == n - 1:
            return cost
        if (r, c, facing) in done:
            continue
        done.add((r, c, facing))
        for way in WAYS:
            row, column = r + way[0], c + way[1]
            if 0 <= row < n and 0 <= column < n and board[row][column] == 0:
                price = 100 if way == facing else 600
                heapq.heappush(heap, (cost + price, row, column, way))
