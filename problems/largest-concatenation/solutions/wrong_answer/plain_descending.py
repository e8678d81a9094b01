# Wrong: 41 sorts above 4, yet 441 is greater than 414.
def solution(numbers):
    return "".join(sorted(map(str, numbers), reverse=True)).lstrip("0") or "0"
