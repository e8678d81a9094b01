def solution(l, r):
    candidates = [5 * int(f"{bits:b}") for bits in range(1, 64)]
    return [number for number in candidates if l <= number <= r] or [-1]
