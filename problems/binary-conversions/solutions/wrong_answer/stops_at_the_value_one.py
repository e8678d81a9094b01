# Wrong: "01" has the value 1, but still has a zero to delete.
def solution(s):
    rounds = zeros = 0
    while int(s, 2) != 1:
        rounds += 1
        zeros += s.count("0")
        s = format(s.count("1"), "b")
    return [rounds, zeros]
