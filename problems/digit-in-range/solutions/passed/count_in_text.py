def solution(i, j, k):
    return sum(str(number).count(str(k)) for number in range(i, j + 1))
