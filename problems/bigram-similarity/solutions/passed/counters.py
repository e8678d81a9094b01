from collections import Counter


def pairs(text):
    text = text.lower()
    return Counter(a + b for a, b in zip(text, text[1:]) if (a + b).isalpha())


def solution(str1, str2):
    first, second = pairs(str1), pairs(str2)
    smaller = sum((first & second).values())
    larger = sum((first | second).values())
    return 65536 * smaller // larger if larger else 65536
