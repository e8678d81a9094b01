def solution(my_string, index_list):
    return "".join(my_string[index] for index in index_list)
