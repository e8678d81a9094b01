def solution(M, N):
    into_strips = M - 1
    into_squares = M * (N - 1)
    return into_strips + into_squares
