# Wrong: going to the nearest panel that is ready can make the whole round longer.
def solution(h, grid, panels, seqs):
    cells = {(r, c): sign for r, row in enumerate(grid, 1) for c, sign in enumerate(row, 1)}
    off, at, total = set(range(1, len(panels) + 1)), tuple(panels[0]), 0
    while off:
        waiting = {b for a, b in seqs if a in off}
        ready = {tuple(panels[panel - 1]): panel for panel in off - waiting}
        steps, queue = {at: 0}, [at]
        for at in queue:
            if at in ready:
                break
            f, r, c = at
            around = [(f, r - 1, c), (f, r + 1, c), (f, r, c - 1), (f, r, c + 1)]
            if cells[r, c] == "@":
                around += [(floor, r, c) for floor in (f - 1, f + 1) if 1 <= floor <= h]
            for place in around:
                if cells.get(place[1:], "#") != "#" and place not in steps:
                    steps[place] = steps[at] + 1
                    queue.append(place)
        off.remove(ready[at])
        total += steps[at]
    return total
