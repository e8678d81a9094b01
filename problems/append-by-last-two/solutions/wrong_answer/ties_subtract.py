# Wrong: equal elements call for doubling.
def solution(num_list):
    a, b = num_list[-2:]
    return num_list + [b - a if b >= a else 2 * b]
