def solution(n_str):
    return n_str.lstrip("0")
