# Wrong: the gaps along the walls cannot be joined into cubes.
def solution(box, n):
    return box[0] * box[1] * box[2] // n**3
