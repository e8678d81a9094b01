# Wrong: `index` finds the first of several equal elements every time.
def solution(a, b):
    return sum(x * b[a.index(x)] for x in a)
