def solution(storage, requests):
    rows, columns = range(-1, len(storage) + 1), range(-1, len(storage[0]) + 1)
    left = {(r, c): kind for r, row in enumerate(storage) for c, kind in enumerate(row)}

    def reachable():
        seen, stack = set(), [(-1, -1)]
        while stack:
            r, c = stack.pop()
            if r in rows and c in columns and (r, c) not in seen:
                seen.add((r, c))
                if (r, c) not in left:
                    stack += [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
        return seen

    for request in requests:
        for cell in reachable() if len(request) == 1 else list(left):
            if left.get(cell) == request[0]:
                del left[cell]
    return len(left)
