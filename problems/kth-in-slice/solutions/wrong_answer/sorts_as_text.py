# Wrong: as text, 10 comes before 9. JavaScript's `sort` does this by default.
def solution(array, commands):
    return [sorted(array[i - 1 : j], key=str)[k - 1] for i, j, k in commands]
