from functools import reduce
from itertools import permutations
from operator import add, mul, sub

APPLY = {"+": add, "-": sub, "*": mul}


def value(text, operators):
    if not operators:
        return int(text)
    weakest, *others = operators
    return reduce(APPLY[weakest], [value(part, others) for part in text.split(weakest)])


def solution(expression):
    return max(abs(value(expression, ranking)) for ranking in permutations(APPLY))
