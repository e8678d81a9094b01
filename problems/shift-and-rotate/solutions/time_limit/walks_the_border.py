# Too slow: each rotation moves every element of the border.
def solution(rc, operations):
    for operation in operations:
        if operation == "ShiftRow":
            rc.insert(0, rc.pop())
            continue
        top_left, bottom_right = rc[1][0], rc[-2][-1]
        for row in range(1, len(rc) - 1):
            rc[row][0] = rc[row + 1][0]
        for row in range(len(rc) - 2, 0, -1):
            rc[row][-1] = rc[row - 1][-1]
        rc[0] = [top_left] + rc[0][:-1]
        rc[-1] = rc[-1][1:] + [bottom_right]
    return rc
