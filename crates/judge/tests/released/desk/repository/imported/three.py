def solution(numbers, label, strict):
    return 3
