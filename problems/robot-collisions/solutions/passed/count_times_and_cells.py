from collections import Counter


def walk(stops):
    row, column = stops[0]
    yield row, column
    for goal_row, goal_column in stops:
        while row != goal_row:
            row += 1 if row < goal_row else -1
            yield row, column
        while column != goal_column:
            column += 1 if column < goal_column else -1
            yield row, column


def solution(points, routes):
    robots = Counter()
    for route in routes:
        robots.update(enumerate(walk([points[station - 1] for station in route])))
    return sum(count > 1 for count in robots.values())
