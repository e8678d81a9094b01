def solution(rows, columns, queries):
    grid = [[row * columns + column + 1 for column in range(columns)] for row in range(rows)]
    answer = []
    for query in queries:
        top, left, bottom, right = (number - 1 for number in query)
        border = (
            [(top, column) for column in range(left, right)]
            + [(row, right) for row in range(top, bottom)]
            + [(bottom, column) for column in range(right, left, -1)]
            + [(row, left) for row in range(bottom, top, -1)]
        )
        values = [grid[row][column] for row, column in border]
        for index, (row, column) in enumerate(border):
            grid[row][column] = values[index - 1]
        answer.append(min(values))
    return answer
