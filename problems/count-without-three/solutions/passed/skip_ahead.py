def solution(n):
    number = 0
    for _ in range(n):
        number += 1
        while number % 3 == 0 or "3" in str(number):
            number += 1
    return number
