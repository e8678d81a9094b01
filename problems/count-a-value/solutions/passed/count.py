def solution(array, n):
    return array.count(n)
