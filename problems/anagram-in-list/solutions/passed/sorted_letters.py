def solution(spell, dic):
    letters = sorted(spell)
    return 1 if any(sorted(word) == letters for word in dic) else 2
