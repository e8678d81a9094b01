# Wrong: a set forgets how often a pair occurs.
def pairs(text):
    text = text.lower()
    return {a + b for a, b in zip(text, text[1:]) if (a + b).isalpha()}


def solution(str1, str2):
    first, second = pairs(str1), pairs(str2)
    return 65536 * len(first & second) // len(first | second) if first | second else 65536
