# Wrong: each removal makes the loop skip the next element.
def solution(arr, delete_list):
    for value in arr:
        if value in delete_list:
            arr.remove(value)
    return arr
