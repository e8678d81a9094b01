# Wrong: looks only at where the text first occurs.
def solution(my_string, is_suffix):
    start = my_string.find(is_suffix)
    return 1 if start >= 0 and start + len(is_suffix) == len(my_string) else 0
