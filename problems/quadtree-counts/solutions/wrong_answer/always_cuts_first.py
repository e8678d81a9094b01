# Wrong: the whole grid is cut before anything looks at whether it is even.
def solution(arr):
    counts = [0, 0]

    def cut(top, left, side):
        half = side // 2
        for y in (top, top + half):
            for x in (left, left + half):
                if len({cell for row in arr[y : y + half] for cell in row[x : x + half]}) > 1:
                    cut(y, x, half)
                else:
                    counts[arr[y][x]] += 1

    cut(0, 0, len(arr))
    return counts
