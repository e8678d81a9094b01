# Wrong: looks for a 3 only in the last digit.
def solution(n):
    allowed = [number for number in range(1, 1000) if number % 3 != 0 and number % 10 != 3]
    return allowed[n - 1]
