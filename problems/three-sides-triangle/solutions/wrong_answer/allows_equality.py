# Wrong: sides that just add up to the longest lie flat.
def solution(sides):
    short, middle, longest = sorted(sides)
    return 1 if longest <= short + middle else 2
