from functools import cache


def steps_from(start, cells):
    steps, queue = {start: 0}, [start]
    for r, c in queue:
        for cell in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if cells.get(cell, "#") != "#" and cell not in steps:
                steps[cell] = steps[r, c] + 1
                queue.append(cell)
    return steps


def solution(h, grid, panels, seqs):
    cells = {(r, c): sign for r, row in enumerate(grid, 1) for c, sign in enumerate(row, 1)}
    lift = next(cell for cell in cells if cells[cell] == "@")
    steps = [steps_from((r, c), cells) for _, r, c in panels]
    needs = [set() for _ in panels]
    for a, b in seqs:
        needs[b - 1].add(a - 1)

    @cache
    def travel(start, end):
        floor, r, c = panels[end]
        ride = abs(floor - panels[start][0])
        return steps[start][lift] + ride + steps[end][lift] if ride else steps[start][r, c]

    @cache
    def finish(at, off):
        ready = (panel for panel in off if needs[panel].isdisjoint(off))
        return min((travel(at, panel) + finish(panel, off - {panel}) for panel in ready), default=0)

    return finish(0, frozenset(range(len(panels))))
