def solution(words, people):
    return [len(word) / people for word in words]
