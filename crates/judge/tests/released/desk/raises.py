# judge -p shares
def solution(words, people):
    raise ValueError(people)
