# Wrong: a number that holds the digit twice counts twice.
def solution(i, j, k):
    return sum(str(k) in str(number) for number in range(i, j + 1))
