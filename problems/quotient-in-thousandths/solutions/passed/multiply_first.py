def solution(num1, num2):
    return num1 * 1000 // num2
