# Wrong: this tells who has each rank, not which rank each has.
def solution(emergency):
    order = sorted(emergency, reverse=True)
    return [emergency.index(value) + 1 for value in order]
