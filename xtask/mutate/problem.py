"""A problem's folder, and what the judge says about it."""

import json
import marshal
import subprocess
import tempfile
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from answers import Comparison, to_json
from trial import Case

RANDOM_INPUTS = 400


class ProblemError(Exception):
    """The problem cannot be studied."""


class Problem:
    def __init__(self, judge: Path, folder: Path) -> None:
        self.judge = judge
        self.folder = folder
        solutions = sorted(folder.glob("solutions/passed/*.py"))
        if not solutions:
            raise ProblemError("solutions/passed has no Python file")
        self.solution = solutions[0]
        # First, so that the judge is the one to explain a faulty problem.toml.
        report = self.report("submit", self.solution)
        if report["verdict"] != "passed":
            raise ProblemError(f"{self.solution.name} does not pass: {report['verdict']}")

        settings = tomllib.loads((folder / "problem.toml").read_text("utf-8-sig"))
        self.source = self.solution.read_text("utf-8-sig")
        self.parameters: list[str] = [param["name"] for param in settings["signature"]["params"]]
        self.seconds: float = settings.get("limits", {}).get("time_ms", 10_000) / 1000
        answer = settings.get("answer", {})
        self.comparison = Comparison(
            answer.get("tolerance", Comparison.tolerance), answer.get("any_order", False)
        )
        programs = folder / "problem.rs"
        self.has_checker = "checker" in settings.get("programs", {}) or (
            programs.exists() and "fn checker" in programs.read_text("utf-8")
        )
        self.cases = self.distinct(report["cases"])

    def random_cases(self) -> list[Case]:
        """Valid inputs that are not among the cases, smallest first."""
        output = ask(self.judge, "inputs", self.folder, "--runs", RANDOM_INPUTS, "--seed", 1)
        known = {case.arguments for case in self.cases}
        drawn = self.distinct(map(json.loads, output.splitlines()))
        return [case for case in drawn if case.arguments not in known]

    def accepts(self, source: str, seconds: float) -> bool:
        """The judge's own verdict. The samples go first, as they settle most for far less."""
        with tempfile.TemporaryDirectory() as scratch:
            file = Path(scratch, "mutant.py")
            file.write_text(source, "utf-8")
            limit = ("--time-limit", round(seconds * 1000))
            reports = (self.report(command, file, *limit) for command in ("run", "submit"))
            return all(report["verdict"] == "passed" for report in reports)

    def distinct(self, records: Iterable[Any]) -> list[Case]:
        cases = {}
        for record in records:
            arguments = [record["input"][name] for name in self.parameters]
            stdin = record.get("stdin")
            # Version 2 has no shared references, so equal values give equal bytes.
            case = Case(marshal.dumps(arguments, 2), to_json(record["expected"]), stdin)
            cases[case.arguments] = (len(to_json(arguments)), case)
        return [case for _, case in sorted(cases.values(), key=lambda pair: pair[0])]

    def report(self, command: str, file: Path, *options: object) -> Any:
        return json.loads(
            ask(self.judge, command, file, "-p", self.folder, "--format", "json", *options)
        )


def ask(judge: Path, *arguments: object) -> bytes:
    command = arguments[0]
    done = subprocess.run([judge, *map(str, arguments)], capture_output=True)
    # A solution that fails makes the judge exit with 1, after a whole report.
    is_verdict = done.returncode == 1 and command != "inputs" and done.stdout
    if done.returncode != 0 and not is_verdict:
        message = done.stderr.decode(errors="replace").strip()
        raise ProblemError(f"`judge {command}` exited with {done.returncode}: {message}")
    return done.stdout
