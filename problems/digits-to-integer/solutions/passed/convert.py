def solution(n_str):
    return int(n_str)
