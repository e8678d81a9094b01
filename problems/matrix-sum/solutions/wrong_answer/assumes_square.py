# Wrong: the number of rows also serves as the number of columns.
def solution(arr1, arr2):
    side = range(len(arr1))
    return [[a + b for a, b in zip(arr1[i][: len(side)], arr2[i])] for i in side]
