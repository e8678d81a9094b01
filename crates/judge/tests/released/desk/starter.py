# judge -p ./shares
def solution(words, people):
    answer = []
    return answer
