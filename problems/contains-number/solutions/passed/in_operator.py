def solution(num_list, n):
    return 1 if n in num_list else 0
