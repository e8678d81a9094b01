# Wrong: 12 is a multiple of 4 and of 6, but not of 24.
def solution(number, n, m):
    return 1 if number % (n * m) == 0 else 0
