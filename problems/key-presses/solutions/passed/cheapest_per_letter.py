def solution(keymap, targets):
    fewest = {}
    for key in keymap:
        for presses, letter in enumerate(key, 1):
            fewest[letter] = min(presses, fewest.get(letter, presses))

    def total(word):
        if any(letter not in fewest for letter in word):
            return -1
        return sum(fewest[letter] for letter in word)

    return [total(word) for word in targets]
