def solution(str_list):
    for index, key in enumerate(str_list):
        if key == "l":
            return str_list[:index]
        if key == "r":
            return str_list[index + 1 :]
    return []
