def solution(num):
    return "Even" if num % 2 == 0 else "Odd"
