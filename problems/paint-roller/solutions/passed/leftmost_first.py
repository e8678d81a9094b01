def solution(n, m, section):
    strokes = 0
    painted_up_to = 0
    for position in section:
        if position > painted_up_to:
            strokes += 1
            painted_up_to = position + m - 1
    return strokes
