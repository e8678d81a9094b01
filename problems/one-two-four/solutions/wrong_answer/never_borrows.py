# Wrong: a 4 stands for three, which must come off the quotient.
def solution(n):
    digits = ""
    while n > 0:
        n, remainder = divmod(n, 3)
        digits = "412"[remainder] + digits
    return digits
