# Wrong: several zeros make "0", not "000".
def solution(numbers):
    return "".join(sorted(map(str, numbers), key=lambda text: text * 4, reverse=True))
