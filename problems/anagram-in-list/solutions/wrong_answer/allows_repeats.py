# Wrong: accepts a word that uses a letter twice.
def solution(spell, dic):
    return 1 if any(set(word) == set(spell) for word in dic) else 2
