def solution(s):
    numbers = [int(piece) for piece in s.split()]
    return f"{min(numbers)} {max(numbers)}"
