# Wrong: `index` finds the first occurrence, not the nearest.
def solution(s):
    return [i - s.index(letter) if s.index(letter) < i else -1 for i, letter in enumerate(s)]
