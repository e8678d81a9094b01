# Wrong: the last word may be longer than one letter.
def solution(msg):
    entries = list("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    answer = []
    word = ""
    for letter in msg:
        if word + letter not in entries:
            answer.append(entries.index(word) + 1)
            entries.append(word + letter)
            word = ""
        word += letter
    return answer + [entries.index(msg[-1]) + 1]
