# Wrong: the bottles left over from one round are thrown away.
def solution(a, b, n):
    received = 0
    while n >= a:
        n = n // a * b
        received += n
    return received
