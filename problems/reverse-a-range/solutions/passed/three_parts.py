def solution(my_string, s, e):
    middle = my_string[s : e + 1]
    return my_string[:s] + middle[::-1] + my_string[e + 1 :]
