def solution(words, people):
    print(people)
    return [len(word) // people for word in words]
