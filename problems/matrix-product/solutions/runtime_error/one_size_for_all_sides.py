# Wrong: one size serves for all three sides, so a tall `arr1` is indexed beyond its columns.
def solution(arr1, arr2):
    side = range(len(arr1))
    return [[sum(arr1[i][k] * arr2[k][j] for k in side) for j in side] for i in side]
