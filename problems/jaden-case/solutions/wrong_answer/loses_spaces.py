# Wrong: `split()` drops repeated spaces, and those at the ends.
def solution(s):
    return " ".join(word.capitalize() for word in s.split())
