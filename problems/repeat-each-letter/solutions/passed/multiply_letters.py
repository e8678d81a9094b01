def solution(my_string, n):
    return "".join(letter * n for letter in my_string)
