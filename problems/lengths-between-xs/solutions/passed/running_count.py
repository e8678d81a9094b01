def solution(myString):
    lengths = [0]
    for letter in myString:
        if letter == "x":
            lengths.append(0)
        else:
            lengths[-1] += 1
    return lengths
