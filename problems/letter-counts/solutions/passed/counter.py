from collections import Counter
from string import ascii_lowercase, ascii_uppercase


def solution(my_string):
    counts = Counter(my_string)
    return [counts[letter] for letter in ascii_uppercase + ascii_lowercase]
