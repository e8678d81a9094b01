"""Calls a Python `solution` once. Usage: driver.py SOURCE."""

from __future__ import annotations

import io
import json
import os
import sys
import time
import types

# Importing `typing` would slow every case.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, NoReturn

RESULT_PATH = os.path.abspath("judge-result")


def leave(code: int) -> NoReturn:
    """Exits without waiting for the user's threads or freeing the user's objects."""
    for stream in (sys.stdout, sys.stderr):
        if not getattr(stream, "closed", True):
            stream.flush()
    os._exit(code)


def finish(answer: str, last_line: object) -> NoReturn:
    with open(RESULT_PATH, "w", encoding="ascii") as result:
        result.write(f"{answer}\n{last_line}\n")
    leave(0)


def print_without_driver(error: BaseException) -> None:
    trace = error.__traceback__
    while trace is not None and trace.tb_frame.f_code.co_filename == __file__:
        trace = trace.tb_next
    sys.__excepthook__(type(error), error.with_traceback(trace), trace)


def load(path: str) -> Callable[..., object]:
    with open(path, encoding="utf-8") as source:
        text = source.read()
    try:
        code = compile(text, path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        print_without_driver(error)
        finish("", "unparsable")
    # Not named __main__, so that the user's own tests stay idle.
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = path
    exec(code, module.__dict__)
    solution: Callable[..., object] | None = getattr(module, "solution", None)
    if not callable(solution):
        finish("", "misdeclared")
    return solution


def can_take(solution: Callable[..., object], arguments: list[object]) -> bool:
    import inspect

    try:
        inspect.signature(solution).bind(*arguments)
    except TypeError:
        return False
    return True


def plain(value: Any) -> object:
    """Stands in for what JSON cannot hold: numpy's values, fractions, sets."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "as_integer_ratio"):
        return int(value) if value == int(value) else float(value)
    return {"": repr(value)}


def to_json(answer: object) -> str:
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(100_000)
    sys.setrecursionlimit(1000)
    try:
        return json.dumps(answer, separators=(",", ":"), default=plain)
    except (ArithmeticError, RecursionError, TypeError, ValueError):
        return json.dumps({"": f"<an unprintable {type(answer).__name__}>"})


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Lines printed before a kill are the ones that the user needs most.
        sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")
    with open("judge-input", encoding="utf-8") as given:
        arguments: list[object] = json.load(given)
    solution = load(sys.argv.pop())
    try:
        started = time.perf_counter_ns()
        answer = solution(*arguments)
        elapsed = time.perf_counter_ns() - started
    except TypeError:
        if not can_take(solution, arguments):
            finish("", "misdeclared")
        raise
    finish(to_json(answer), elapsed)


try:
    main()
except Exception as failure:
    print_without_driver(failure)
    leave(1)
