"""Runs a solution on cases in a forked child, which is far cheaper than a process for each."""

import contextlib
import gc
import io
import marshal
import mmap
import os
import resource
import signal
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from types import CodeType
from typing import Any

from answers import Comparison, to_json

MEMORY_BYTES = 2 << 30
# A mutant counts as endless after this many times the right solution's CPU time, plus the grace.
SLOWDOWN = 10
GRACE_SECONDS = 0.05


@dataclass(frozen=True)
class Case:
    # Marshalled, so that each call gets its own, and a fork has few objects to copy.
    arguments: bytes
    expected: str
    # What a whole program reads, without its last line feed.
    stdin: str | None = None
    # The right solution's CPU time and answer, once it is measured.
    seconds: float = 0
    answer: str = ""

    def values(self) -> list[object]:
        return list(marshal.loads(self.arguments))


class Failure(Enum):
    WRONG = "a wrong answer"
    CRASH = "a crash"
    ENDLESS = "no answer in time"


@dataclass(frozen=True)
class Miss:
    case: Case
    failure: Failure


def allowance(case: Case) -> float:
    return GRACE_SECONDS + SLOWDOWN * case.seconds


def first_miss(
    source: str,
    cases: Sequence[Case],
    comparison: Comparison,
    seconds: Callable[[Case], float] = allowance,
) -> Miss | None:
    def work(code: CodeType, begin: Callable[[int], None]) -> bool:
        for index, case in enumerate(cases):
            begin(index)
            answer = call(code, case, seconds(case))
            if answer != case.answer and not comparison.matches(case.expected, answer):
                return False
        return True

    return in_child(source, cases, work)


def measure(source: str, cases: Sequence[Case], each: float, total: float) -> list[Case] | Miss:
    """The cases with this solution's times and answers, as many as fit in `total` seconds."""
    with tempfile.TemporaryFile() as file:

        def work(code: CodeType, begin: Callable[[int], None]) -> bool:
            results = []
            for index, case in enumerate(cases):
                begin(index)
                started = time.process_time()
                answer = call(code, case, each)
                results.append((time.process_time() - started, answer))
                if time.process_time() > total:
                    break
            marshal.dump(results, file)
            file.flush()
            return True

        if miss := in_child(source, cases, work):
            return miss
        file.seek(0)
        results = zip(cases, marshal.load(file), strict=False)
        return [replace(case, seconds=took, answer=answer) for case, (took, answer) in results]


def call(code: CodeType, case: Case, seconds: float) -> str:
    # Nothing handles SIGPROF, so it also ends a loop inside the interpreter, as in `2 ** n`.
    signal.setitimer(signal.ITIMER_PROF, seconds)
    answer = to_json(returned(code, case) if case.stdin is None else printed(code, case.stdin))
    signal.setitimer(signal.ITIMER_PROF, 0)
    return answer


def returned(code: CodeType, case: Case) -> object:
    names: dict[str, Any] = {"__name__": "solution"}
    exec(code, names)
    return names["solution"](*case.values())


def printed(code: CodeType, stdin: str) -> str:
    sys.stdin = io.StringIO(stdin + "\n")
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(code, {"__name__": "__main__"})
    return "\n".join(line.rstrip() for line in output.getvalue().rstrip().split("\n"))


def in_child(
    source: str, cases: Sequence[Case], work: Callable[[CodeType, Callable[[int], None]], bool]
) -> Miss | None:
    """`work` announces each case that it begins, and says whether all were right."""
    right, wrong, crashed = 10, 11, 12
    with mmap.mmap(-1, 8) as shared, memoryview(shared).cast("q") as progress:
        child = os.fork()
        if child == 0:
            status = crashed
            try:
                confine()
                code = compile(source, "solution.py", "exec", dont_inherit=True)
                passed = work(code, lambda index: progress.__setitem__(0, index))
                status = right if passed else wrong
            finally:
                os._exit(status)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if status == right:
            return None
        failures = {wrong: Failure.WRONG, -signal.SIGPROF: Failure.ENDLESS}
        return Miss(cases[progress[0]], failures.get(status, Failure.CRASH))


def confine() -> None:
    gc.freeze()
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nowhere, stream)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    # macOS refuses, as does a system whose own limit is lower.
    with contextlib.suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    # The solution gets the depth that it has under the judge.
    sys.setrecursionlimit(sys.getrecursionlimit() + sum(1 for _ in traceback.walk_stack(None)))
