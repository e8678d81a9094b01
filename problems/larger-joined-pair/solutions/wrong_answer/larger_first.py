# Wrong: the larger number does not always belong in front.
def solution(a, b):
    return int(f"{max(a, b)}{min(a, b)}")
