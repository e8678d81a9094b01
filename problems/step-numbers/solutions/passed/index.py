def solution(cpr):
    steps = ["check", "call", "pressure", "respiration", "repeat"]
    return [steps.index(name) + 1 for name in cpr]
