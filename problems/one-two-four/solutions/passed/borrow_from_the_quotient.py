def solution(n):
    digits = ""
    while n > 0:
        n, remainder = divmod(n, 3)
        digits = "412"[remainder] + digits
        if remainder == 0:
            n -= 1
    return digits
