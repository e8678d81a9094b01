# Wrong: the loop stops at 10, which is then added as if it were one digit.
def solution(n):
    total = 0
    while n > 10:
        total += n % 10
        n //= 10
    return total + n
