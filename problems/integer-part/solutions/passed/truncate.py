def solution(flo):
    return int(flo)
