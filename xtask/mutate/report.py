"""Puts studies into words."""

import json
from collections.abc import Iterator, Sequence

from mutants import Mutant
from study import Study
from trial import Case

REQUIRED_PERCENT = 95
LONGEST_CASE = 2000


def describe(name: str, study: Study, verbose: bool) -> Iterator[str]:
    searched = f" on {study.inputs} other inputs" if study.equivalent else ""
    yield f"{name}: {counts([study])}{searched}"
    for label, found in (("missed", study.missed), ("undecided", study.undecided)):
        # One new case often catches several mutants.
        for case in dict.fromkeys(miss.case for _, miss in found):
            for mutant, miss in found:
                if miss.case == case:
                    what = miss.failure.value if label == "missed" else "another answer"
                    yield change(study, mutant, f"{label}, {what}")
            yield f"\n{case_block(study.parameters, case)}\n"
    if verbose:
        yield from (change(study, mutant, "no difference found") for mutant in study.equivalent)


def change(study: Study, mutant: Mutant, label: str) -> str:
    return f"  {study.solution}:{mutant.line}: {label}\n    - {mutant.before}\n    + {mutant.after}"


def case_block(parameters: list[str], case: Case) -> str:
    pairs = zip(parameters, case.values(), strict=True)
    given = ", ".join(f"{name} = {to_toml(value)}" for name, value in pairs)
    block = f"[[cases]]\ninput = {{ {given} }}\nexpected = {to_toml(json.loads(case.expected))}"
    if len(block) > LONGEST_CASE:
        return f"# Too long to write ({len(block)} characters), so generate one like: {given:.200}"
    return block


def to_toml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def counts(studies: Sequence[Study]) -> str:
    killed = sum(study.killed for study in studies)
    endless = sum(study.endless for study in studies)
    missed = sum(len(study.missed) for study in studies)
    undecided = sum(len(study.undecided) for study in studies)
    equivalent = sum(len(study.equivalent) for study in studies)
    return (
        f"{killed + missed + undecided + equivalent} mutants, "
        f"{killed} killed ({endless} by time), {missed} missed, "
        + (f"{undecided} undecided, " if undecided else "")
        + f"{equivalent} with no difference found"
    )


def summary(studies: Sequence[Study]) -> tuple[str, bool]:
    """The totals, and whether they are good enough."""
    killed = sum(study.killed for study in studies)
    changed = killed + sum(len(study.missed) for study in studies)
    totals = f"Total: {counts(studies)}"
    if not changed:
        return f"{totals}\nNo mutant changes behaviour.", True
    # Rounded down, so that a failure never reads as 95.0%.
    percent = 1000 * killed // changed / 10
    rate = f"The cases kill {killed} of the {changed} that change behaviour: {percent}%"
    return f"{totals}\n{rate} ({REQUIRED_PERCENT}% is required).", percent >= REQUIRED_PERCENT
