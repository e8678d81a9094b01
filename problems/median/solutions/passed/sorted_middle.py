def solution(array):
    return sorted(array)[len(array) // 2]
