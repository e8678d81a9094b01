# Wrong: `range(9)` ends at 8.
def solution(numbers):
    return sum(digit for digit in range(9) if digit not in numbers)
