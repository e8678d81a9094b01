# Wrong: an equal number is not greater.
def solution(numbers):
    answer = [-1] * len(numbers)
    waiting = []
    for index, number in enumerate(numbers):
        while waiting and numbers[waiting[-1]] <= number:
            answer[waiting.pop()] = number
        waiting.append(index)
    return answer
