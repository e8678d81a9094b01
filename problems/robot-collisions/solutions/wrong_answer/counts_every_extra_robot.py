# Wrong: three robots in one cell are one meeting, not two.
def solution(points, routes):
    visits = []
    for route in routes:
        time, cell = 0, list(points[route[0] - 1])
        visits.append((time, *cell))
        for station in route:
            for axis, goal in enumerate(points[station - 1]):
                while cell[axis] != goal:
                    cell[axis] += 1 if cell[axis] < goal else -1
                    time += 1
                    visits.append((time, *cell))
    return len(visits) - len(set(visits))
