from os.path import commonprefix


def solution(words):
    words.sort()
    shared = [0] + [len(commonprefix(pair)) for pair in zip(words, words[1:])] + [0]
    return sum(
        min(len(word), max(before, after) + 1)
        for word, before, after in zip(words, shared, shared[1:])
    )
