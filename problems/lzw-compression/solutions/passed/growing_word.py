from string import ascii_uppercase


def solution(msg):
    numbers = {letter: number for number, letter in enumerate(ascii_uppercase, 1)}
    answer = []
    word = ""
    for letter in msg:
        if word + letter in numbers:
            word += letter
        else:
            answer.append(numbers[word])
            numbers[word + letter] = len(numbers) + 1
            word = letter
    return answer + [numbers[word]]
