def solution(arr):
    answer = []
    for digit in arr:
        if not answer or answer[-1] != digit:
            answer.append(digit)
    return answer
