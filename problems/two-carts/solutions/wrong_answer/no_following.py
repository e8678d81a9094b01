# Wrong: a cart may not enter the cell that the other is leaving.
def solution(maze):
    value = {(r, c): cell for r, row in enumerate(maze) for c, cell in enumerate(row) if cell != 5}
    place = {cell: position for position, cell in value.items()}

    def extended(path, goal):
        if path[-1] == goal:
            return [path]
        r, c = path[-1]
        around = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
        return [path + [cell] for cell in around if cell in value and cell not in path]

    states = [([place[1]], [place[2]])]
    turns = 0
    while states:
        if any(red[-1] == place[3] and blue[-1] == place[4] for red, blue in states):
            return turns
        states = [
            (new_red, new_blue)
            for red, blue in states
            for new_red in extended(red, place[3])
            for new_blue in extended(blue, place[4])
            if new_red[-1] != new_blue[-1]
            if new_red[-1] != blue[-1] and new_blue[-1] != red[-1]
        ]
        turns += 1
    return 0
