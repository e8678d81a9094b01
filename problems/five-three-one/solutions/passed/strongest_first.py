def solution(hp):
    ants = 0
    for strength in (5, 3, 1):
        ants += hp // strength
        hp %= strength
    return ants
