def solution(number):
    return sum(int(digit) for digit in number) % 9
