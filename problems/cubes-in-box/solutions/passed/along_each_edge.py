def solution(box, n):
    width, depth, height = box
    return (width // n) * (depth // n) * (height // n)
