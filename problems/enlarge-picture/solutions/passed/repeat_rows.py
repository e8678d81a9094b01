def solution(picture, k):
    enlarged = []
    for row in picture:
        wide = "".join(cell * k for cell in row)
        enlarged += [wide] * k
    return enlarged
