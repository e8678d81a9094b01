def solution(numbers, num1, num2):
    return numbers[num1 : num2 + 1]
