def solution(s):
    # Unlike `split()`, this keeps an empty word between two spaces.
    return " ".join(word.capitalize() for word in s.split(" "))
