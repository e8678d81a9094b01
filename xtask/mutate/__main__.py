"""Makes small changes to each problem's right solution, and shows which ones the cases miss."""

import argparse
import os
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import findings
import report
from problem import ProblemError
from query_study import study_query
from study import Study, study

BANK = Path(os.path.relpath(Path(__file__).resolve().parents[2] / "problems"))


def folder(name: str) -> Path:
    for path in (Path(name), BANK / name):
        if (path / "problem.toml").is_file():
            return path
    raise argparse.ArgumentTypeError(f"neither {name} nor {BANK / name} has a problem.toml")


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def is_query(path: Path) -> bool:
    return any(path.glob("solutions/passed/*.sql"))


def study_any(judge: Path, path: Path) -> Study:
    return study_query(judge, path) if is_query(path) else study(judge, path)


def main() -> int:
    parser = argparse.ArgumentParser(prog="cargo xtask mutate", description=__doc__)
    add = parser.add_argument
    add("problems", nargs="*", type=folder, metavar="PROBLEM", help="a folder or id (default: all)")
    add("--judge", type=Path, required=True, metavar="PATH", help="the judge; xtask supplies it")
    add("-j", "--jobs", type=positive, metavar="N", help="problems at once (default: one a core)")
    add("-v", "--verbose", action="store_true", help="also list those with no difference found")
    add("--findings", action="store_true", help="check what the judge says of the failures instead")
    options = parser.parse_intermixed_args()
    work: Callable[[Path, Path], Any] = findings.explain if options.findings else study_any
    words: Any = findings if options.findings else report
    folders = options.problems or sorted(file.parent for file in BANK.glob("*/problem.toml"))
    if options.findings:
        folders = [path for path in folders if not is_query(path)]

    studies = []
    pool = ProcessPoolExecutor(options.jobs, get_context("fork"))
    try:
        futures = [pool.submit(work, options.judge, path) for path in folders]
        for path, future in zip(folders, futures, strict=True):
            try:
                studies.append(future.result())
            except (ProblemError, ImportError, OSError, SyntaxError, ValueError) as error:
                print(f"error: {path}: {error}", file=sys.stderr)
            else:
                lines = words.describe(path.resolve().name, studies[-1], options.verbose)
                print(*lines, sep="\n", flush=True)
    finally:
        pool.shutdown(cancel_futures=True)

    is_enough = False
    if studies:
        text, is_enough = words.summary(studies)
        print(f"\n{text}")
    if len(studies) < len(folders):
        print(f"error: {len(folders) - len(studies)} could not be studied", file=sys.stderr)
        return 2
    return 0 if is_enough else 1


if __name__ == "__main__":
    sys.exit(main())
