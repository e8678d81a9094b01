# Wrong: each unit is counted once, however many edges it has to cross.
def solution(a, edges):
    if sum(a) != 0:
        return -1
    return sum(value for value in a if value > 0)
