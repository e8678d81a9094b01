# Wrong: the items with the best ratio may leave room unused that others would fill.
def solution(info, n, m):
    total_a = total_b = 0
    for a, b in sorted(info, key=lambda item: item[1] / item[0]):
        if total_b + b < m:
            total_b += b
        else:
            total_a += a
    return total_a if total_a < n else -1
