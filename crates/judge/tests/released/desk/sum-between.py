# judge -p sum-between
def solution(a, b):
    answer = 0
    return answer
