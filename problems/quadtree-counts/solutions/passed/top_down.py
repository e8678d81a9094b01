def solution(arr):
    counts = [0, 0]

    def compress(top, left, side):
        digit = arr[top][left]
        if all(row[left : left + side] == [digit] * side for row in arr[top : top + side]):
            counts[digit] += 1
            return
        half = side // 2
        for row in (top, top + half):
            for column in (left, left + half):
                compress(row, column, half)

    compress(0, 0, len(arr))
    return counts
