# Wrong: words with the same letter stay in the order given.
def solution(strings, n):
    return sorted(strings, key=lambda word: word[n])
