# Wrong: 10 is read as a 1 and a 0.
def solution(dartResult):
    scores = []
    for letter in dartResult:
        if letter.isdigit():
            scores.append(int(letter))
        elif letter == "*":
            scores[-2:] = [2 * score for score in scores[-2:]]
        elif letter == "#":
            scores[-1] *= -1
        else:
            scores[-1] **= "SDT".index(letter) + 1
    return sum(scores)
