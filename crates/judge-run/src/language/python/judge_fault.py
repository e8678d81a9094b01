"""Says where in the user's file an exception arose, and of what kind it is."""

from __future__ import annotations

import linecache
import re
from collections import Counter

# The first that fits the exception's class and its words decides.
CAUSES: list[tuple[type[Exception], str, str]] = [
    (RecursionError, "", "deep-recursion"),
    (MemoryError, "", "out-of-memory"),
    (ZeroDivisionError, "", "division-by-zero"),
    (NameError, "", "undefined-name"),
    (StopIteration, "", "empty"),
    (IndexError, r"\bempty\b", "empty"),
    (IndexError, r"out of (range|bounds)", "out-of-bounds"),
    (KeyError, r"^'(pop from an empty set|.*dictionary is empty)'$", "empty"),
    (KeyError, "", "missing-key"),
    (ValueError, r"^(max|min)\(\) .*\bempty\b", "empty"),
    (ValueError, r"^invalid literal for int|^could not convert string to float", "not-a-number"),
    (ValueError, r"^negative (count|dimensions)", "negative-size"),
    (RuntimeError, r"(changed|mutated).* during iteration", "changed-while-iterating"),
    (AttributeError, r"^'NoneType' object", "null-value"),
    (TypeError, r"\bNoneType\b", "null-value"),
    # A call with the wrong arguments is a TypeError too.
    (TypeError, r"\(\) (missing|takes|got)|expected .*\d+ arguments?", "other"),
    (TypeError, "", "wrong-type"),
]
# Enough to see several turns of a recursion.
RECURSION_FRAMES = 200


def lines_of(error: BaseException, path: str) -> list[int]:
    """The user's frames, the innermost last."""
    lines = []
    trace = error.__traceback__
    while trace is not None:
        if trace.tb_frame.f_code.co_filename == path:
            lines.append(trace.tb_lineno or 0)
        trace = trace.tb_next
    return lines


def recursive_line(lines: list[int]) -> int:
    """The commonest line. Of those that take turns, the last: a callback follows its caller."""
    counts = Counter(lines[-RECURSION_FRAMES:-1])
    least = max([3, *counts.values()]) - 1
    return max((line for line, count in counts.items() if count >= least), default=0)


def describe(error: Exception, path: str) -> str:
    """The `fault` note."""
    words = " ".join(str(error).splitlines())
    fitting = (
        cause for kind, form, cause in CAUSES if isinstance(error, kind) and re.search(form, words)
    )
    cause = next(fitting, "other")
    lines = lines_of(error, path) or [0]
    line = recursive_line(lines) if cause == "deep-recursion" else lines[-1]
    # An empty heap says this, but so do bytes.
    if words == "index out of range" and re.search("heap|pop", linecache.getline(path, line)):
        cause = "empty"
    return f"fault {cause} {line} {type(error).__name__}{words and ': '}{words}"
