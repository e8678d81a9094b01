"""Calls a Python `solution` once, or runs a whole program. Usage: driver.py SOURCE."""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import io
import json
import os
import sys
import time
import types

# Importing `typing` would slow every case.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator, NoReturn

    Compiler = Callable[[str, str], types.CodeType]

RESULT_PATH = os.path.abspath("judge-result")
FACTS_PATH = os.path.abspath("judge-facts")
STREAMS = [stream for stream in (sys.stdout, sys.stderr) if isinstance(stream, io.TextIOWrapper)]
IS_PROGRAM = "JUDGE_PROGRAM" in os.environ
IS_WINDOWS = os.name == "nt"
# The most that Python takes on Windows.
STACK_BYTES = 255 << 20
TICK_SECONDS = 0.01
MANY_PRINTED_BYTES = 4096
ITEMS_PER_PIECE = 1 << 16


def note(fact: str) -> None:
    with open(FACTS_PATH, "a", encoding="utf-8", errors="replace") as facts:
        facts.write(f"{fact}\n")


class EmptyInput(io.RawIOBase):
    """Standard input, which notes that it was read."""

    was_read = False

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, _buffer: object) -> int:
        if not self.was_read:
            self.was_read = True
            note("read-input")
        return 0


def on_tick(*_: object) -> None:
    """Prints start unbuffered, so that a kill loses none. Many are buffered, and flushed here."""
    for stream in STREAMS:
        try:
            if stream.write_through and stream.buffer.tell() > MANY_PRINTED_BYTES:
                stream.reconfigure(write_through=False, line_buffering=True)
            stream.flush()
        except Exception:
            # The user may have closed or detached it, and an error here would be raised there.
            continue


def watch_streams() -> None:
    sys.stdin = io.TextIOWrapper(io.BufferedReader(EmptyInput()), encoding="utf-8")
    for stream in STREAMS:
        stream.reconfigure(errors="backslashreplace")


def start_ticks() -> None:
    # The `signal` module would slow every case.
    if hasattr(_signal, "setitimer"):
        _signal.signal(_signal.SIGPROF, on_tick)
        _signal.setitimer(_signal.ITIMER_PROF, TICK_SECONDS, TICK_SECONDS)


def limit_digits(most: int) -> None:
    """Bounds the integers that become text, or with 0 does not."""
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(most)


def leave(code: int) -> NoReturn:
    """Exits without waiting for the user's threads or freeing the user's objects."""
    for stream in (sys.stdout, sys.stderr):
        if not getattr(stream, "closed", True):
            stream.flush()
    os._exit(code)


def refuse(reason: str) -> NoReturn:
    with open(RESULT_PATH, "w", encoding="ascii", newline="") as result:
        result.write(f"\n{reason}\n")
    leave(0)


def print_without_driver(error: BaseException) -> None:
    trace = error.__traceback__
    while trace is not None and trace.tb_frame.f_code.co_filename == __file__:
        trace = trace.tb_next
    sys.__excepthook__(type(error), error.with_traceback(trace), trace)


def compile_as_written(text: str, path: str) -> types.CodeType:
    return compile(text, path, "exec", dont_inherit=True)


def execute(path: str, translate: Compiler, name: str) -> types.ModuleType:
    with open(path, encoding="utf-8") as source:
        text = source.read()
    try:
        code = translate(text, path)
    except (SyntaxError, ValueError) as error:
        print_without_driver(error)
        refuse("unparsable")
    module = sys.modules[name] = types.ModuleType(name)
    module.__file__ = path
    exec(code, module.__dict__)
    return module


def load(path: str, translate: Compiler) -> Callable[..., object]:
    # Not named __main__, so that the user's own tests stay idle.
    module = execute(path, translate, "solution")
    solution: Callable[..., object] | None = getattr(module, "solution", None)
    if not callable(solution):
        refuse("misdeclared")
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


def json_pieces(answer: object) -> Iterator[str]:
    """A long list comes in slices, so that its text is never all in memory."""
    encode = json.JSONEncoder(separators=(",", ":"), default=plain).encode
    if not isinstance(answer, (list, tuple)) or not answer:
        yield encode(answer)
        return
    row_length = len(answer[0]) if isinstance(answer[0], (list, tuple, str)) else 0
    step = ITEMS_PER_PIECE // (row_length + 1) + 1
    for start in range(0, len(answer), step):
        yield ("," if start else "[") + encode(answer[start : start + step])[1:-1]
    yield "]"


def finish(answer: object, nanoseconds: int) -> NoReturn:
    with open(RESULT_PATH, "w", encoding="ascii", newline="") as result:
        print(end=" ", file=result, flush=True)
        limit_digits(100_000)
        sys.setrecursionlimit(1000)
        try:
            result.writelines(json_pieces(answer))
        except (ArithmeticError, RecursionError, TypeError, ValueError):
            result.seek(0)
            result.truncate()
            json.dump({"": f"<an unprintable {type(answer).__name__}>"}, result)
        result.write(f"\n{nanoseconds}\n")
    leave(0)


def has_fixed_depth(error: RecursionError) -> bool:
    """From 3.12, calls through C code have a limit of their own, which cannot be raised."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, 1000))
    import functools
    import gc
    import traceback

    release = sys.version_info.major, sys.version_info.minor
    if release < (3, 12):
        return False
    calls = [frame.f_code for frame, _ in traceback.walk_tb(error.__traceback__)]
    if len(calls) < limit * 0.9:
        return True
    # It met the limit that can be raised, but a cached function would soon meet the other.
    cache_type = type(functools.lru_cache(len))
    caches: list[Any] = [found for found in gc.get_objects() if type(found) is cache_type]
    cached: list[Any] = [getattr(cache.__wrapped__, "__code__", None) for cache in caches]
    return release < (3, 14) and any(calls.count(code) > 100 for code in cached)


def note_cause(error: Exception) -> None:
    if isinstance(error, MemoryError):
        note("out-of-memory")
    elif isinstance(error, RecursionError):
        note("fixed-recursion-limit" if has_fixed_depth(error) else "recursion-limit")
    elif isinstance(error, PermissionError) and error.errno is not None:
        note("denied")


def note_fault(error: Exception, path: str) -> None:
    try:
        sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000))
        import judge_fault

        note(judge_fault.describe(error, path))
    except Exception:
        # Memory may have run out, and the failure is reported even so.
        return


def call(path: str, clock: Callable[[], int], translate: Compiler) -> NoReturn:
    # The site's Python is older than the limit.
    limit_digits(0)
    if IS_PROGRAM:
        execute(path, translate, "__main__")
        sys.exit()
    watch_streams()
    with open("judge-input", encoding="utf-8") as given:
        arguments: list[object] = json.load(given)
    solution = load(path, translate)
    try:
        started = clock()
        answer = solution(*arguments)
        elapsed = clock() - started
    except TypeError:
        if not can_take(solution, arguments):
            refuse("misdeclared")
        raise
    finish(answer, elapsed)


def report(failure: Exception, path: str) -> NoReturn:
    note_cause(failure)
    note_fault(failure, path)
    print_without_driver(failure)
    leave(1)


def on_large_stack(work: Callable[[], object]) -> None:
    """Only a thread can have one on Windows. Elsewhere the sandbox gives it to the process."""
    if not IS_WINDOWS:
        work()
        return
    import threading

    endings: list[BaseException] = []

    def work_to_its_end() -> None:
        try:
            work()
        except BaseException as ending:
            endings.append(ending)

    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=work_to_its_end)
    thread.start()
    threading.stack_size(0)
    thread.join()
    if endings:
        raise endings[0]


if __name__ == "__main__":
    if not IS_PROGRAM:
        start_ticks()
    source_path = sys.argv.pop()
    try:
        on_large_stack(lambda: call(source_path, time.perf_counter_ns, compile_as_written))
    except Exception as failure:
        report(failure, source_path)
