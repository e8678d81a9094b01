def solution(s):
    last_seen = {}
    answer = []
    for index, letter in enumerate(s):
        answer.append(index - last_seen[letter] if letter in last_seen else -1)
        last_seen[letter] = index
    return answer
