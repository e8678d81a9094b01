# Wrong: a move off the board is skipped at once, so it cancels no later move.
def solution(keyinput, board):
    x = keyinput.count("right") - keyinput.count("left")
    y = keyinput.count("up") - keyinput.count("down")
    reach_x, reach_y = board[0] // 2, board[1] // 2
    return [max(-reach_x, min(x, reach_x)), max(-reach_y, min(y, reach_y))]
