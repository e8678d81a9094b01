# Wrong: only a tie for the highest count gives -1.
def solution(array):
    counts = [array.count(value) for value in set(array)]
    repeated = [count for count in counts if count > 1]
    if len(repeated) != len(set(repeated)):
        return -1
    return max(array, key=array.count)
