# Wrong: sorting a part of `array` itself moves numbers that later commands ask about.
def solution(array, commands):
    answer = []
    for i, j, k in commands:
        array[i - 1 : j] = sorted(array[i - 1 : j])
        answer.append(array[i + k - 2])
    return answer
