# Wrong: when `s` is 0, the backward slice ends at -1, which means the last character.
def solution(my_string, s, e):
    return my_string[:s] + my_string[e : s - 1 : -1] + my_string[e + 1 :]
