"""Finds out what becomes of each mutant of an SQL problem's solution. The judge runs them all."""

import json
import marshal
import tempfile
from pathlib import Path
from typing import Any

from problem import ProblemError, ask
from query_mutants import query_mutants
from study import Study
from trial import Case, Failure, Miss

RANDOM_INPUTS = 200


def study_query(judge: Path, folder: Path) -> Study:
    def report(*arguments: object) -> Any:
        return json.loads(ask(judge, *arguments, "-p", folder, "--format", "json"))

    solution = min(folder.glob("solutions/passed/*.sql"))
    source = solution.read_text("utf-8-sig")
    with tempfile.TemporaryDirectory() as scratch:
        mutants = {Path(scratch, f"{n}.sql"): it for n, it in enumerate(query_mutants(source))}
        original = Path(scratch, "original.sql")
        original.write_text(source, "utf-8")
        for file, mutant in mutants.items():
            file.write_text(mutant.source, "utf-8")
        # One command, so that they share a server.
        reports = {Path(it["path"]): it for it in report("verify", scratch)["submissions"]}
        if reports[original]["verdict"] != "passed":
            raise ProblemError(f"{solution.name} does not pass")

        result = Study(solution, list(reports[original]["cases"][0]["input"]), inputs=RANDOM_INPUTS)
        for file, mutant in mutants.items():
            verdict = reports[file]["verdict"]
            if verdict != "passed":
                # What MySQL refuses is no query, and shows nothing of the cases.
                result.killed += verdict != "compile_error"
                result.endless += verdict == "time_limit"
            elif found := report("stress", file, "--runs", RANDOM_INPUTS, "--seed", 1)[
                "counterexample"
            ]:
                result.missed.append((mutant, miss(found)))
            else:
                result.equivalent.append(mutant)
    return result


def miss(found: Any) -> Miss:
    def spelled(rows: list[list[object]]) -> list[list[object]]:
        return [["NULL" if cell is None else cell for cell in row] for row in rows]

    tables = [spelled(rows) for rows in found["input"].values()]
    case = Case(marshal.dumps(tables), json.dumps(spelled(found["expected"])))
    return Miss(case, Failure.WRONG if found["verdict"] == "wrong_answer" else Failure.CRASH)
