# Wrong: the zeros at the end must stay.
def solution(n_str):
    return n_str.strip("0")
