# Wrong: a missing letter adds -1 to the sum, instead of deciding the answer.
def solution(keymap, targets):
    def presses(letter):
        return min((key.index(letter) + 1 for key in keymap if letter in key), default=-1)

    return [sum(map(presses, word)) for word in targets]
