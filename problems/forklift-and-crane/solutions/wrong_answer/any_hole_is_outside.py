# Wrong: an empty cell helps only if it leads outside.
def solution(storage, requests):
    left = {(r, c): kind for r, row in enumerate(storage) for c, kind in enumerate(row)}

    def is_exposed(r, c):
        return any(cell not in left for cell in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)])

    for request in requests:
        left = {
            cell: kind
            for cell, kind in left.items()
            if kind != request[0] or (len(request) == 1 and not is_exposed(*cell))
        }
    return len(left)
