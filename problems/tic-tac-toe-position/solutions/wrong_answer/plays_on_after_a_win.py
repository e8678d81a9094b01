# Wrong: it is not enough that only one has a line; the winner must have moved last.
def solution(board):
    cells = "".join(board)
    lines = board + [cells[::3], cells[1::3], cells[2::3], cells[::4], cells[2:7:2]]
    lead = cells.count("O") - cells.count("X")
    return int(lead in (0, 1) and not ("OOO" in lines and "XXX" in lines))
