def solution(my_string, m, c):
    return my_string[c - 1 :: m]
