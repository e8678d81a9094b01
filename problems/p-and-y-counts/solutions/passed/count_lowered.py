def solution(s):
    lowered = s.lower()
    return lowered.count("p") == lowered.count("y")
