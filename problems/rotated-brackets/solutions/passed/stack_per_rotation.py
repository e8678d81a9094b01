CLOSER = {"(": ")", "[": "]", "{": "}"}


def is_balanced(brackets):
    awaited = []
    for bracket in brackets:
        if bracket in CLOSER:
            awaited.append(CLOSER[bracket])
        elif not awaited or awaited.pop() != bracket:
            return False
    return not awaited


def solution(s):
    return sum(is_balanced(s[x:] + s[:x]) for x in range(len(s)))
