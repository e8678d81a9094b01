# Wrong: clearing a second bit gives a smaller number that is still greater than `x`.
def solution(numbers):
    return [x | (x + 1) for x in numbers]
