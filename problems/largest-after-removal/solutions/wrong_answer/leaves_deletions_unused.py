# Wrong: deletions that remain after the last digit are never made.
def solution(number, k):
    kept = []
    for digit in number:
        while k > 0 and kept and kept[-1] < digit:
            kept.pop()
            k -= 1
        kept.append(digit)
    return "".join(kept)
