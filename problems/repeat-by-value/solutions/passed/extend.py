def solution(arr):
    answer = []
    for number in arr:
        answer.extend([number] * number)
    return answer
