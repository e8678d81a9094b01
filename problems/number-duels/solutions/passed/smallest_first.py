def solution(A, B):
    rivals = sorted(A)
    wins = 0
    for number in sorted(B):
        if number > rivals[wins]:
            wins += 1
    return wins
