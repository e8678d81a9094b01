# Wrong: the top layer may not reach the box's column.
def solution(n, w, num):
    return (n - 1) // w - (num - 1) // w + 1
