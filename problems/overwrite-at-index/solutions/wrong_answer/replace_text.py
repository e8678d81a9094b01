# Wrong: replaces the covered text wherever it occurs, not only at index s.
def solution(my_string, overwrite_string, s):
    covered = my_string[s : s + len(overwrite_string)]
    return my_string.replace(covered, overwrite_string)
