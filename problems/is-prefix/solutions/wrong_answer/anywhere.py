# Wrong: accepts a match anywhere, not only at the start.
def solution(my_string, is_prefix):
    return 1 if is_prefix in my_string else 0
