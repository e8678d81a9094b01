# Wrong: sorts the numbers as text, so 10 comes before 2.
def solution(num_list):
    return sorted(num_list, key=str)[:5]
