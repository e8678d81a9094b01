def solution(a, b):
    joined = int(str(a) + str(b))
    return max(joined, 2 * a * b)
