def solution(names):
    return names[::5]
