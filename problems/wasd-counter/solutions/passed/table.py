def solution(n, control):
    change = {"w": 1, "s": -1, "d": 10, "a": -10}
    return n + sum(change[letter] for letter in control)
