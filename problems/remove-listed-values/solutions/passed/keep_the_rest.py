def solution(arr, delete_list):
    unwanted = set(delete_list)
    return [value for value in arr if value not in unwanted]
