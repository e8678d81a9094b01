"""Checks what the judge says of each wrong solution, and of each mutant that passes the samples."""

import json
import math
import re
import statistics
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mutants import mutants
from problem import Problem
from study import import_modules, killer, measured
from trial import allowance, first_miss

REQUIRED_PERCENT = 95
RUNAWAY = {"time_limit", "memory_limit", "output_limit"}
# An input that is said to loop for ever gets this long to prove otherwise.
ENDLESS_MS = 3000


@dataclass(frozen=True)
class Explained:
    name: str
    true: list[str]
    false: list[str]
    # Of its smallest input, if it has one.
    elements: int | None


def explain(judge: Path, folder: Path) -> list[Explained]:
    problem = Problem(judge, folder)
    kept = [file for file in sorted(folder.glob("solutions/*/*")) if file.parent.name != "passed"]
    results = [
        examine(problem, str(file), file.suffix, file.read_text("utf-8"), problem.seconds)
        for file in kept
    ]

    import_modules(problem.source)
    cases = sorted(measured(problem, problem.cases, math.inf), key=lambda case: case.seconds)
    samples = problem.distinct(problem.report("run", problem.solution)["cases"])
    seconds = min(1 + max(map(allowance, cases)), problem.seconds)
    for mutant in mutants(problem.source):
        passes_samples = not first_miss(mutant.source, samples, problem.comparison)
        if passes_samples and killer(problem, mutant, cases):
            name = f"{problem.solution}:{mutant.line}: {mutant.after}"
            results.append(examine(problem, name, ".py", mutant.source, seconds))
    return [result for result in results if result]


def examine(
    problem: Problem, name: str, suffix: str, source: str, seconds: float
) -> Explained | None:
    """`None` if it passes after all."""
    true: list[str] = []
    false: list[str] = []
    limit = ("--time-limit", round(1000 * seconds)) if seconds < problem.seconds else ()
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, f"wrong{suffix}")
        file.write_text(source, "utf-8")
        # Unlike `submit`, `verify` stops at the first time-out.
        report = problem.report("verify", file.parent, "--explain", *limit)["submissions"][0]
        if report["verdict"] == "passed":
            return None
        for finding in report["findings"]:
            (true if is_true(problem, file, report, finding) else false).append(finding["message"])
    inputs = [finding["input"] for finding in report["findings"] if "input" in finding]
    return Explained(name, true, false, count(list(inputs[0].values())) if inputs else None)


def is_true(problem: Problem, file: Path, report: Any, finding: Any) -> bool:
    cases = report["cases"]
    match finding["kind"]:
        case "smallest_input":
            is_a_case = any(
                (case["input"], case["verdict"]) == (finding["input"], finding["verdict"])
                for case in cases
            )
            return is_a_case or fails_again(problem, file, finding)
        case "crash" if file.suffix == ".py":
            return any(finding["line"] in blamed_lines(file, case["stderr"]) for case in cases)
        case "crash" | "overflow" | "site_difference":
            return file.suffix != ".py"
        case _:
            return any(case["verdict"] in RUNAWAY for case in cases)


def fails_again(problem: Problem, file: Path, finding: Any) -> bool:
    """And is valid, with an answer that the right solution gives too."""
    given = [finding["stdin"]] if "stdin" in finding else list(finding["input"].values())
    arguments = json.dumps(given, ensure_ascii=False)[1:-1]
    options = ("--input", arguments, "--time-limit", ENDLESS_MS)
    wrong, right = (
        problem.report("run", solution, *options)["cases"][0]
        for solution in (file, problem.solution)
    )
    verdicts = {wrong["verdict"], finding["verdict"]}
    return (
        (len(verdicts) == 1 or verdicts <= RUNAWAY)
        and (right["verdict"], right["expected"]) == ("passed", finding["expected"])
        and "note" not in right
    )


def blamed_lines(file: Path, traceback: str) -> list[int]:
    """The innermost of the file's, or any of them where it recursed too deep."""
    lines = [int(line) for line in re.findall(rf'{re.escape(file.name)}", line (\d+)', traceback)]
    return lines if "RecursionError" in traceback else lines[-1:]


def count(value: object) -> int:
    """A string is one element, like a number."""
    return sum(map(count, value)) if isinstance(value, list) else 1


def describe(name: str, results: Sequence[Explained], verbose: bool) -> list[str]:
    lines = [f"{name}: {sum(bool(each.true) for each in results)} of {len(results)} explained"]
    for each in results:
        said = [f"FALSE: {message}" for message in each.false] + (each.true if verbose else [])
        if said or not each.true:
            lines += [f"  {each.name}", *(f"    {line}" for line in said or ["no finding"])]
    return lines


def summary(problems: Sequence[Sequence[Explained]]) -> tuple[str, bool]:
    """The totals, and whether they are good enough."""
    results = [each for results in problems for each in results]
    true, false = (
        sum(bool(each.true) for each in results),
        sum(bool(each.false) for each in results),
    )
    sizes = [each.elements for each in results if each.elements is not None]
    text = (
        f"Total: of {len(results)} failures, {true} have a true finding and {false} a false one.\n"
        f"The median smallest input has {statistics.median(sizes or [0])} elements."
    )
    return text, not false and 100 * true >= REQUIRED_PERCENT * len(results)
