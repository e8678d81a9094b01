# Wrong: equal letters must also be able to meet.
def solution(s):
    return int(all(s.count(letter) % 2 == 0 for letter in set(s)))
