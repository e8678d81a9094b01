# Wrong: a mat may touch the last row and the last column.
def fits(side, park):
    for top in range(len(park) - side):
        for left in range(len(park[0]) - side):
            if all(row[left : left + side] == ["-1"] * side for row in park[top : top + side]):
                return True
    return False


def solution(mats, park):
    return max((side for side in mats if fits(side, park)), default=-1)
