# Wrong: a capital goes after every small letter, wherever it is in the alphabet.
def solution(s):
    return "".join(sorted(s, key=str.lower, reverse=True))
