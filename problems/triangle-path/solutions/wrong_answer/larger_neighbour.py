# Wrong: the larger of the next two numbers may lead away from a better path.
def solution(triangle):
    total, column = triangle[0][0], 0
    for row in triangle[1:]:
        if row[column + 1] > row[column]:
            column += 1
        total += row[column]
    return total
