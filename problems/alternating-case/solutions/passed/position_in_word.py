def solution(s):
    answer = []
    position = 0
    for letter in s:
        answer.append(letter.upper() if position % 2 == 0 else letter.lower())
        position = 0 if letter == " " else position + 1
    return "".join(answer)
