def solution(num):
    steps = 0
    while num != 1:
        num = num // 2 if num % 2 == 0 else 3 * num + 1
        steps += 1
    return steps if steps <= 500 else -1
