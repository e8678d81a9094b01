def solution(my_string, target):
    return 1 if target in my_string else 0
