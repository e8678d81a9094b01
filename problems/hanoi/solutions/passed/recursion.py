def moves(count, source, spare, target):
    if count == 0:
        return []
    uncover = moves(count - 1, source, target, spare)
    cover = moves(count - 1, spare, source, target)
    return uncover + [[source, target]] + cover


def solution(n):
    return moves(n, 1, 2, 3)
