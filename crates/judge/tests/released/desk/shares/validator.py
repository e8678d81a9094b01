def solution(words, people):
    return len(set(words)) == len(words)
