LETTERS = {1: "w", -1: "s", 10: "d", -10: "a"}


def solution(numLog):
    return "".join(LETTERS[after - before] for before, after in zip(numLog, numLog[1:]))
