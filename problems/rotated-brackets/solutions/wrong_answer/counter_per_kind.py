# Wrong: separate counters do not notice pairs that cross, as in "([)]".
def is_balanced(brackets):
    depths = [0, 0, 0]
    for bracket in brackets:
        kind, closes = divmod("()[]{}".index(bracket), 2)
        depths[kind] += -1 if closes else 1
        if depths[kind] < 0:
            return False
    return not any(depths)


def solution(s):
    return sum(is_balanced(s[x:] + s[:x]) for x in range(len(s)))
