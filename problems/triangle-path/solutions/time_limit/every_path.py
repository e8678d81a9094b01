# Too slow: each row doubles the number of paths.
def solution(triangle):
    def best(row, column):
        if row == len(triangle):
            return 0
        return triangle[row][column] + max(best(row + 1, column), best(row + 1, column + 1))

    return best(0, 0)
