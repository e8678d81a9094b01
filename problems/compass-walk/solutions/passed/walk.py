STEPS = {"E": (1, 0), "W": (-1, 0), "N": (0, 1), "S": (0, -1)}


def solution(route):
    x = y = 0
    for letter in route:
        dx, dy = STEPS[letter]
        x += dx
        y += dy
    return [x, y]
