"""Makes a query's mutants: the slips that people make in SQL."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from os.path import commonprefix

from mutants import Mutant

TOKEN = re.compile(r"--\s.*|'(?:[^'\\]|\\.)*'|`[^`]*`|[<>!]=|<>|[\w@.]+|\S")
CLAUSES = {"GROUP", "HAVING", "ORDER", "LIMIT", "UNION", "WINDOW", "ROWS", "RANGE", ";"}
OTHER_BOUND = {">": ">=", ">=": ">", "<": "<=", "<=": "<"}

# The text from one offset to another, and what takes its place.
Edit = tuple[int, int, str]


@dataclass(frozen=True)
class Token:
    word: str
    start: int
    end: int
    # In parentheses and CASEs. What opens or closes one lies outside it.
    depth: int


def query_mutants(source: str) -> list[Mutant]:
    tokens = tokenise(source)
    edits = (edit for index in range(len(tokens)) for edit in edits_at(tokens, index))
    texts = dict.fromkeys(source[:start] + text + source[end:] for start, end, text in edits)
    return [mutant(source, text) for text in texts]


def mutant(source: str, text: str) -> Mutant:
    line = commonprefix([source, text]).count("\n")
    before, after = (whole.split("\n")[line].strip() for whole in (source, text))
    return Mutant(line + 1, before, after, text)


def tokenise(source: str) -> list[Token]:
    tokens, depth = [], 0
    for found in TOKEN.finditer(source):
        word = found[0].upper()
        depth -= word in (")", "END")
        if not word.startswith("--"):
            tokens.append(Token(word, found.start(), found.end(), depth))
        depth += word in ("(", "CASE")
    return tokens


def edits_at(tokens: list[Token], index: int) -> Iterator[Edit]:
    token = tokens[index]
    before = [other.word for other in tokens[max(index - 2, 0) : index]]
    match token.word:
        case "WHERE" | "HAVING":
            yield from drops(tokens, index, index + 1, {"AND", "OR"})
        case "ORDER":
            yield from drops(tokens, index, index + 2, {","})
        case "DESC" | "DISTINCT":
            yield token.start, token.end, ""
        case "LEFT" | "RIGHT" if tokens[index + 1].word != "(":
            join = next(other for other in tokens[index:] if other.word == "JOIN")
            yield token.start, join.start, ""
        case "INNER":
            yield token.start, token.end, "LEFT"
        case "JOIN" if not {"LEFT", "RIGHT", "INNER", "CROSS"} & set(before):
            yield token.start, token.start, "LEFT "
        case word if word in OTHER_BOUND:
            yield token.start, token.end, OTHER_BOUND[word]
        case word if before == ["COUNT", "("] and word != "*":
            yield token.start, token.start, "DISTINCT "


def drops(tokens: list[Token], keyword: int, first: int, separators: set[str]) -> Iterator[Edit]:
    """Drops each part of a clause in turn, or the clause if it has only one."""
    depth = tokens[keyword].depth
    parts: list[list[Token]] = [[]]
    is_in_between = False
    for token in tokens[first:]:
        is_own = token.depth == depth
        if token.depth < depth or (is_own and token.word in CLAUSES):
            break
        if is_own and token.word in separators and not is_in_between:
            parts.append([])
        else:
            parts[-1].append(token)
        if is_own and token.word in ("BETWEEN", "AND"):
            is_in_between = token.word == "BETWEEN"
    if len(parts) == 1:
        yield tokens[keyword].start, parts[0][-1].end, ""
        return
    yield parts[0][0].start, parts[1][0].start, ""
    for earlier, part in zip(parts, parts[1:], strict=False):
        yield earlier[-1].end, part[-1].end, ""
