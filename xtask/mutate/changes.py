"""The slips that a person makes in one expression."""

import ast
import copy
from collections.abc import Iterator
from typing import Any, TypeVar

Node = TypeVar("Node", bound=ast.AST)

COMPARISONS: dict[type[ast.cmpop], list[ast.cmpop]] = {
    ast.Lt: [ast.LtE(), ast.GtE()],
    ast.LtE: [ast.Lt(), ast.Gt()],
    ast.Gt: [ast.GtE(), ast.LtE()],
    ast.GtE: [ast.Gt(), ast.Lt()],
    ast.Eq: [ast.NotEq()],
    ast.NotEq: [ast.Eq()],
    ast.In: [ast.NotIn()],
    ast.NotIn: [ast.In()],
    ast.Is: [ast.IsNot()],
    ast.IsNot: [ast.Is()],
}
OPERATORS: dict[type[ast.operator], list[ast.operator]] = {
    ast.Add: [ast.Sub()],
    ast.Sub: [ast.Add()],
    ast.Mult: [ast.Add()],
    ast.Div: [ast.FloorDiv(), ast.Mult()],
    ast.FloorDiv: [ast.Div(), ast.Mod()],
    ast.Mod: [ast.FloorDiv()],
    ast.Pow: [ast.Mult()],
    ast.LShift: [ast.RShift()],
    ast.RShift: [ast.LShift()],
    ast.BitAnd: [ast.BitOr()],
    ast.BitOr: [ast.BitAnd()],
    ast.BitXor: [ast.BitOr()],
}


def both_ways(**pairs: str) -> dict[str, str]:
    return pairs | {second: first for first, second in pairs.items()}


FUNCTIONS = both_ways(min="max", any="all")
METHODS = {"popleft": "pop", "appendleft": "append"} | both_ways(
    bisect_left="bisect_right",
    combinations="permutations",
    find="rfind",
    floor="ceil",
    islower="isupper",
    ljust="rjust",
    lower="upper",
    lstrip="rstrip",
    startswith="endswith",
)
FORGETTABLE_CALLS = {"abs", "reversed", "set", "sorted"}


def variants(node: ast.AST) -> Iterator[ast.AST]:
    """What could stand in the node's place."""
    match node:
        case ast.Constant(bool(flag)):
            yield ast.Constant(not flag)
        case ast.Constant(int(number) | float(number)):
            yield from (literal(number + 1), literal(number - 1))
        case ast.Constant(str(text)) if text:
            yield ast.Constant(text[:-1])
        case ast.UnaryOp(_, operand):
            yield operand
        case ast.BoolOp(op, values):
            yield ast.BoolOp(ast.Or() if isinstance(op, ast.And) else ast.And(), values)
            for index in range(len(values)):
                yield ast.BoolOp(op, values[:index] + values[index + 1 :])
        case ast.BinOp(left, op, right) if not (is_sequence(left) or is_sequence(right)):
            yield from (altered(node, op=other) for other in OPERATORS.get(type(op), []))
        case ast.AugAssign(_, op, value) if not is_sequence(value):
            yield from (altered(node, op=other) for other in OPERATORS.get(type(op), []))
        case ast.Compare():
            yield from comparisons(node)
        case ast.Slice(lower, upper, step):
            yield altered(node, lower=None if lower else literal(1))
            yield altered(node, upper=None if upper else literal(-1))
            if step:
                yield altered(node, step=None)
        case ast.Call():
            yield from calls(node)
        case ast.Break():
            yield ast.Continue()
        case ast.Continue():
            yield ast.Break()


def comparisons(node: ast.Compare) -> Iterator[ast.AST]:
    operands = [node.left, *node.comparators]
    for index, op in enumerate(node.ops):
        others = COMPARISONS[type(op)]
        if isinstance(op, ast.Eq) and all(map(has_two_sides, operands[index : index + 2])):
            others = [*others, ast.LtE(), ast.GtE()]
        for other in others:
            yield altered(node, ops=[*node.ops[:index], other, *node.ops[index + 1 :]])


def calls(node: ast.Call) -> Iterator[ast.AST]:
    match node.func:
        case ast.Name(name):
            if name in FUNCTIONS:
                yield altered(node, func=ast.Name(FUNCTIONS[name]))
            if name in FORGETTABLE_CALLS and node.args:
                yield node.args[0]
        case ast.Attribute(_, name):
            if name in METHODS:
                yield altered(node, func=altered(node.func, attr=METHODS[name]))
        case _:
            return
    keywords = [keyword.arg for keyword in node.keywords]
    if name in ("sort", "sorted") and "reverse" not in keywords:
        yield altered(node, keywords=[*node.keywords, ast.keyword("reverse", ast.Constant(True))])
    if "key" in keywords:
        yield altered(node, keywords=[other for other in node.keywords if other.arg != "key"])


def has_two_sides(node: ast.expr) -> bool:
    """Nothing lies below an empty count or beyond a remainder, and a text is rarely ordered."""
    match node:
        case ast.Constant(0 | None) | ast.BinOp(op=ast.Mod()):
            return False
    return not is_sequence(node)


def is_sequence(node: ast.expr) -> bool:
    """Other arithmetic on one is a type error, which any case catches."""
    match node:
        case ast.Constant(str()) | ast.JoinedStr() | ast.List() | ast.ListComp() | ast.Tuple():
            return True
    return False


def literal(number: float) -> ast.expr:
    return ast.Constant(number) if number >= 0 else ast.UnaryOp(ast.USub(), ast.Constant(-number))


def altered(node: Node, **fields: Any) -> Node:
    other = copy.copy(node)
    vars(other).update(fields)
    return other
