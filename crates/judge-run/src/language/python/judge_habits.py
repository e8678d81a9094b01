"""Notes the lines of a sampled call that search a long list, or change its front."""

from __future__ import annotations

import ast
import builtins
import copy
import types

import driver

# A habit's name, and the length from which it outweighs the rest of a line.
SEARCH = ("list-search", 32)
FRONT = ("front-of-list", 2000)


def is_zero(node: ast.AST) -> bool:
    # Python 3.8 wraps a subscript.
    node = getattr(node, "value", node) if type(node).__name__ == "Index" else node
    return isinstance(node, ast.Constant) and node.value == 0


class Watch(ast.NodeTransformer):
    """Makes each suspect show its receiver once a tick, which is too seldom to slow its line."""

    def __init__(self) -> None:
        self.suspects: list[tuple[str, int, int]] = []
        self.is_due: list[bool] = []
        self.noted: set[int] = set()

    def compile(self, text: str, name: str) -> types.CodeType:
        vars(builtins).update(judge_is_due=self.is_due, judge_look=self.look)
        tree = self.visit(ast.parse(text))
        code: types.CodeType = compile(tree, name, "exec", dont_inherit=True)
        return code

    def look_again(self) -> None:
        self.is_due[:] = [suspect not in self.noted for suspect in range(len(self.suspects))]

    def look(self, suspect: int, receiver: object) -> object:
        self.is_due[suspect] = False
        habit, least_length, line = self.suspects[suspect]
        if type(receiver) is list and len(receiver) >= least_length:
            self.noted.add(suspect)
            driver.note(f"habit {habit} {line}")
        return receiver

    def watched(self, receiver: ast.expr, habit: tuple[str, int], line: int) -> ast.expr:
        # Python makes a constant of a display, unless it is wrapped.
        if isinstance(receiver, (ast.Constant, ast.List, ast.Set, ast.Tuple)):
            return receiver
        suspect = len(self.suspects)
        self.suspects.append((*habit, line))
        self.is_due.append(True)
        form = f"judge_look({suspect}) if judge_is_due[{suspect}] else None"
        choice = ast.parse(form, mode="eval").body
        assert isinstance(choice, ast.IfExp) and isinstance(choice.body, ast.Call)
        for node in ast.walk(choice):
            ast.copy_location(node, receiver)
        choice.body.args.append(copy.deepcopy(receiver))
        choice.orelse = receiver
        return choice

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ops[0], (ast.In, ast.NotIn)):
            node.comparators[0] = self.watched(node.comparators[0], SEARCH, node.lineno)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        method = node.func
        if isinstance(method, ast.Attribute) and node.args:
            if method.attr in ("index", "count", "remove"):
                method.value = self.watched(method.value, SEARCH, node.lineno)
            elif method.attr in ("pop", "insert") and is_zero(node.args[0]):
                method.value = self.watched(method.value, FRONT, node.lineno)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Del) and is_zero(node.slice):
            node.value = self.watched(node.value, FRONT, node.lineno)
        return node
