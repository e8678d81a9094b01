def solution(n):
    answer = 0
    while n > 0:
        n, digit = divmod(n, 3)
        answer = answer * 3 + digit
    return answer
