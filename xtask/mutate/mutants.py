"""Makes a solution's mutants, each one change away from it."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

from changes import altered, variants

# They decide how a solution runs, not what it answers.
INERT_FIELDS = {"annotation", "decorator_list", "returns"}


@dataclass(frozen=True)
class Mutant:
    line: int
    before: str
    after: str
    source: str


def mutants(source: str) -> list[Mutant]:
    tree = ast.parse(source)
    original = ast.unparse(tree)
    kept = set(needless_drops(tree))
    found: dict[str, Mutant] = {}
    for line, changed in rewrites(tree, kept):
        # Parsing again gives equal programs one spelling.
        text = ast.unparse(ast.parse(ast.unparse(changed)))
        if text != original and text not in found:
            pairs = zip(original.splitlines(), text.splitlines(), strict=False)
            before, after = next(pair for pair in pairs if pair[0] != pair[1])
            found[text] = Mutant(line, before.strip(), after.strip(), text)
    return sorted(found.values(), key=lambda mutant: mutant.line)


def rewrites(node: ast.AST, kept: set[ast.AST]) -> Iterator[tuple[int, ast.AST]]:
    """Copies of the node with one change in each, and the change's line."""
    if is_inert(node):
        return
    line = getattr(node, "lineno", 0)
    yield from ((line, variant) for variant in variants(node))
    if is_droppable(node) and node not in kept:
        yield line, ast.Pass()
    if isinstance(node, ast.If | ast.IfExp | ast.While) and needs_negating(node.test):
        yield line, altered(node, test=ast.UnaryOp(ast.Not(), node.test))
    for name, field in ast.iter_fields(node):
        if name in INERT_FIELDS or (name == "value" and sets_recursion_limit(node)):
            continue
        if isinstance(field, ast.AST):
            for line, child in rewrites(field, kept):
                yield line, altered(node, **{name: child})
        elif isinstance(field, list):
            for index, item in enumerate(field):
                for line, child in rewrites(item, kept) if isinstance(item, ast.AST) else ():
                    yield (
                        line,
                        altered(node, **{name: [*field[:index], child, *field[index + 1 :]]}),
                    )


def is_inert(node: ast.AST) -> bool:
    match node:
        case ast.Expr(ast.Constant()) | ast.Assert() | ast.If(ast.Compare(ast.Name("__name__"))):
            return True
    return False


def sets_recursion_limit(node: ast.AST) -> bool:
    match node:
        case ast.Expr(ast.Call(ast.Attribute(_, name) | ast.Name(name))):
            return name == "setrecursionlimit"
    return False


def is_droppable(node: ast.AST) -> bool:
    simple = ast.Assign | ast.AugAssign | ast.Delete | ast.Expr
    return isinstance(node, simple | ast.Break | ast.Continue | ast.Return)


def needs_negating(test: ast.expr) -> bool:
    """The others are negated by a change to the expression itself."""
    match test:
        case ast.Compare(ops=[_]) | ast.UnaryOp(ast.Not()) | ast.Constant():
            return False
    return True


def needless_drops(tree: ast.Module) -> Iterator[ast.AST]:
    """Statements without which nothing changes, or nothing works: neither tests the cases."""
    for node in ast.walk(tree):
        if isinstance(node, ast.For | ast.While):
            yield from (last for last in endings(node.body) if isinstance(last, ast.Continue))
        elif isinstance(node, ast.FunctionDef):
            returns = [last for last in endings(node.body) if isinstance(last, ast.Return)]
            yield from (last for last in returns if not last.value or last is node.body[-1])
    yield from definitions(tree, set())


def endings(body: list[ast.stmt]) -> list[ast.stmt]:
    last = body[-1:]
    match last:
        case [ast.If(_, then, otherwise)]:
            return endings(then) + endings(otherwise)
    return last


def definitions(node: ast.AST, bound: set[str]) -> Iterator[ast.Assign]:
    """The assignments that bind a name for the first time."""
    known = len(bound)
    match node:
        case ast.FunctionDef() | ast.Lambda() | ast.ListComp() | ast.GeneratorExp():
            bound = set()
        case ast.Name(name, ast.Store()) | ast.arg(name):
            bound.add(name)
        case ast.Global(names) | ast.Nonlocal(names):
            bound.update(names)
    for child in ast.iter_child_nodes(node):
        yield from definitions(child, bound)
    if isinstance(node, ast.Assign) and len(bound) > known:
        yield node
