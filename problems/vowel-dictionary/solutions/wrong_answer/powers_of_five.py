# Wrong: powers of five count only the skipped strings that have all five letters.
def solution(word):
    skipped = sum("AEIOU".index(letter) * 5 ** (4 - place) for place, letter in enumerate(word))
    return skipped + len(word)
