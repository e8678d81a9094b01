def solution(numbers):
    return sum(numbers) / len(numbers)
