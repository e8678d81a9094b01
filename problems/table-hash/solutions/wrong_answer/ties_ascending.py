# Wrong: rows that tie go by their first column in descending order.
def solution(data, col, row_begin, row_end):
    data.sort(key=lambda row: (row[col - 1], row[0]))
    answer = 0
    for i in range(row_begin, row_end + 1):
        answer ^= sum(value % i for value in data[i - 1])
    return answer
