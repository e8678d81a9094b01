def solution(numbers, direction):
    cut = 1 if direction == "left" else -1
    return numbers[cut:] + numbers[:cut]
