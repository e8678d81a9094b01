# Wrong: `//` drops the half.
def solution(numbers):
    return sum(numbers) // len(numbers)
