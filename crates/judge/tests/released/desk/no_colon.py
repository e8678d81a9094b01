# judge -p shares
def solution(words, people)
