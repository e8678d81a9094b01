def solution(seed, size, shape):
    letter = "가" if shape == "hangul" else "a"
    words = [letter * length for length in range(1, min(size, 8) + 1)]
    return [words, seed % 9 + 1]
