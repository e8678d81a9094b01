# Wrong: the positions must differ, but the values need not.
def solution(numbers):
    return sorted({a + b for a in numbers for b in numbers if a != b})
