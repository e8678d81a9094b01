def least(text):
    stack = []
    blocks = 0
    for digit in text:
        if digit == "0" and stack[-2:] == ["1", "1"]:
            del stack[-2:]
            blocks += 1
        else:
            stack.append(digit)
    rest = "".join(stack)
    cut = rest.rfind("0") + 1
    return rest[:cut] + "110" * blocks + rest[cut:]


def solution(s):
    return [least(text) for text in s]
