# Wrong: splitting at the first `-` reads a-b-c as a-(b-c).
from itertools import permutations


def value(text, operators):
    for operator in operators:
        if operator in text:
            a, b = (value(part, operators) for part in text.split(operator, 1))
            return {"+": a + b, "-": a - b, "*": a * b}[operator]
    return int(text)


def solution(expression):
    return max(abs(value(expression, ranking)) for ranking in permutations("+-*"))
