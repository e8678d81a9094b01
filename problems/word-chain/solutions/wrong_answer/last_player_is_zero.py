# Wrong: counted from 1, the last player's turn leaves the remainder 0.
def solution(n, words):
    for turn in range(2, len(words) + 1):
        word, previous = words[turn - 1], words[turn - 2]
        if word in words[: turn - 1] or word[0] != previous[-1]:
            return [turn % n, turn // n + 1]
    return [0, 0]
