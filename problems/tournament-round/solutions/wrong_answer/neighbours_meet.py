# Wrong: neighbours play each other only if the lower place is odd.
def solution(n, a, b):
    rounds = 1
    while abs(a - b) > 1:
        a, b = (a + 1) // 2, (b + 1) // 2
        rounds += 1
    return rounds
