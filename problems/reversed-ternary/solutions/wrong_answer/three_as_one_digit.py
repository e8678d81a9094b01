# Wrong: the loop stops at 3, which is two digits in base 3.
def solution(n):
    answer = 0
    while n > 3:
        n, digit = divmod(n, 3)
        answer = answer * 3 + digit
    return answer * 3 + n
