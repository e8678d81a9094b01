def solution(num_list):
    steps = 0
    for number in num_list:
        while number > 1:
            number //= 2
            steps += 1
    return steps
