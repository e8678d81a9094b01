def solution(word):
    position = 0
    block = 781  # Strings that start with a given letter: 1 + 5 + 25 + 125 + 625.
    for letter in word:
        position += "AEIOU".index(letter) * block + 1
        block //= 5
    return position
