# Wrong: people of the same height are counted too.
def solution(array, height):
    return sum(other >= height for other in array)
