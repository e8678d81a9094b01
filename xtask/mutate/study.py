"""Finds out what becomes of each of a problem's mutants."""

import ast
import importlib
import math
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path

from mutants import Mutant, mutants
from problem import Problem, ProblemError
from trial import Case, Failure, Miss, allowance, first_miss, measure

# CPU seconds for the random inputs: to measure them, for all survivors, and at least for each.
MEASURING_SECONDS = 1.0
SEARCH_SECONDS = 1.0
LEAST_SEARCH_SECONDS = 0.05


@dataclass
class Study:
    solution: Path
    parameters: list[str]
    killed: int = 0
    # Of the killed.
    endless: int = 0
    # As far as this many random inputs show.
    equivalent: list[Mutant] = field(default_factory=list)
    inputs: int = 0
    missed: list[tuple[Mutant, Miss]] = field(default_factory=list)
    # They answer a random input differently, and only the checker could say if that is wrong.
    undecided: list[tuple[Mutant, Miss]] = field(default_factory=list)


def study(judge: Path, folder: Path) -> Study:
    problem = Problem(judge, folder)
    import_modules(problem.source)
    result = Study(problem.solution, problem.parameters)
    cases = sorted(measured(problem, problem.cases, math.inf), key=lambda case: case.seconds)
    survivors = []
    for mutant in mutants(problem.source):
        if miss := killer(problem, mutant, cases):
            result.killed += 1
            result.endless += miss.failure is Failure.ENDLESS
        else:
            survivors.append(mutant)
    if not survivors:
        return result

    inputs = measured(problem, problem.random_cases(), MEASURING_SECONDS)
    inputs = cheapest(inputs, max(SEARCH_SECONDS / len(survivors), LEAST_SEARCH_SECONDS))
    result.inputs = len(inputs)
    for mutant in survivors:
        miss = witness(problem, mutant, inputs)
        if not miss:
            result.equivalent.append(mutant)
        elif miss.failure is Failure.WRONG and problem.has_checker:
            result.undecided.append((mutant, miss))
        else:
            result.missed.append((mutant, miss))
    return result


def killer(problem: Problem, mutant: Mutant, cases: list[Case]) -> Miss | None:
    miss = first_miss(mutant.source, cases, problem.comparison)
    if miss and miss.failure is Failure.WRONG and problem.has_checker:
        # The judge's clock is not CPU time, so it needs more room.
        seconds = min(1 + max(map(allowance, cases)), problem.seconds)
        return None if problem.accepts(mutant.source, seconds) else miss
    return miss


def witness(problem: Problem, mutant: Mutant, inputs: list[Case]) -> Miss | None:
    """The first input that the mutant fails. To blame the cases, slow is not enough."""
    while miss := first_miss(mutant.source, inputs, problem.comparison):
        if miss.failure is not Failure.ENDLESS:
            return miss
        if again := first_miss(mutant.source, [miss.case], problem.comparison, patience):
            return again
        inputs = inputs[inputs.index(miss.case) + 1 :]
    return None


def patience(case: Case) -> float:
    return 20 * allowance(case)


def measured(problem: Problem, cases: list[Case], total: float) -> list[Case]:
    """Also proves the right solution right here, or every mutant would seem to be caught."""
    result = measure(problem.source, cases, problem.seconds, total)
    if isinstance(result, Miss):
        raise ProblemError(blame(problem, result))
    for case in result:
        if not problem.has_checker and not problem.comparison.matches(case.expected, case.answer):
            raise ProblemError(blame(problem, Miss(case, Failure.WRONG)))
    return result


def blame(problem: Problem, miss: Miss) -> str:
    return (
        f"{problem.solution.name} itself gives {miss.failure.value} on {miss.case.values()!s:.500}"
    )


def cheapest(cases: list[Case], seconds: float) -> list[Case]:
    """The most cases that fit in the time, in their given order."""
    costs = sorted(case.seconds for case in cases)
    fitting = [cost for cost, sum_ in zip(costs, accumulate(costs), strict=True) if sum_ <= seconds]
    dearest = max(fitting, default=min(costs, default=0))
    return [case for case in cases if case.seconds <= dearest]


def import_modules(source: str) -> None:
    """Once here, in place of once in every child."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(aliases):
                for alias in aliases:
                    importlib.import_module(alias.name)
            case ast.ImportFrom(str(module)):
                importlib.import_module(module)
