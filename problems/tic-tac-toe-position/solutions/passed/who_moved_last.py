def solution(board):
    cells = "".join(board)
    columns = [cells[column::3] for column in range(3)]
    lines = board + columns + [cells[::4], cells[2:7:2]]
    lead = cells.count("O") - cells.count("X")
    if lead == 0:
        return int("OOO" not in lines)
    if lead == 1:
        return int("XXX" not in lines)
    return 0
