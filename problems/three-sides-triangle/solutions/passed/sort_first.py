def solution(sides):
    short, middle, longest = sorted(sides)
    return 1 if longest < short + middle else 2
