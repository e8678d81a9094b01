# Wrong: a block in two overlapping squares is counted twice.
def solution(m, n, board):
    columns = [list(reversed(column)) for column in zip(*board)]
    removed = 0
    while True:
        marked = set()
        for x in range(n - 1):
            left, right = columns[x], columns[x + 1]
            for y in range(min(len(left), len(right)) - 1):
                if left[y] == left[y + 1] == right[y] == right[y + 1]:
                    removed += 4
                    marked |= {(x, y), (x, y + 1), (x + 1, y), (x + 1, y + 1)}
        if not marked:
            return removed
        for x, y in sorted(marked, reverse=True):
            del columns[x][y]
