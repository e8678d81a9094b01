# Wrong: for a sum of 0, the loop writes no digit.
def solution(bin1, bin2):
    total = int(bin1, 2) + int(bin2, 2)
    digits = ""
    while total > 0:
        digits = str(total % 2) + digits
        total //= 2
    return digits
