def solution(numbers):
    return sum(range(10)) - sum(numbers)
