# Wrong: the same boundary may have a larger match farther out.
def solution(cookie):
    best = 0
    for boundary in range(1, len(cookie)):
        before, after = cookie[:boundary], cookie[boundary:][::-1]
        left = right = 0
        while before:
            left += before.pop()
            while after and right < left:
                right += after.pop()
            if left == right:
                best = max(best, left)
                break
    return best
