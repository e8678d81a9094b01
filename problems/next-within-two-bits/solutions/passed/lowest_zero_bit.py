def following(x):
    lowest_zero = ~x & (x + 1)
    return x + lowest_zero - lowest_zero // 2


def solution(numbers):
    return [following(x) for x in numbers]
