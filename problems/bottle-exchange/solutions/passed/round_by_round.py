def solution(a, b, n):
    received = 0
    while n >= a:
        exchanges, left_over = divmod(n, a)
        received += exchanges * b
        n = exchanges * b + left_over
    return received
