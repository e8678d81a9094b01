"""Compares answers as the judge does: by value, once they have been through JSON."""

import json
from dataclasses import dataclass
from typing import Any


def to_json(answer: object) -> str:
    return json.dumps(answer, separators=(",", ":"), default=plain)


def plain(value: Any) -> object:
    """Stands in for what JSON cannot hold, as in the judge's Python driver."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "as_integer_ratio"):
        return int(value) if value == int(value) else float(value)
    return {"": repr(value)}


@dataclass(frozen=True)
class Comparison:
    tolerance: float = 1e-6
    any_order: bool = False

    def matches(self, expected_json: str, actual_json: str) -> bool:
        if expected_json == actual_json:
            return True
        expected, actual = json.loads(expected_json), json.loads(actual_json)
        if self.any_order and isinstance(expected, list) and isinstance(actual, list):
            expected.sort(key=order)
            actual.sort(key=order)
        return self.equal(expected, actual)

    def equal(self, expected: object, actual: Any) -> bool:
        is_number = type(actual) in (int, float)
        match expected:
            case list():
                return (
                    isinstance(actual, list)
                    and len(expected) == len(actual)
                    and all(map(self.equal, expected, actual))
                )
            case bool():
                return expected is actual
            case int():
                return is_number and expected == actual
            case float():
                margin = self.tolerance * max(abs(expected), 1)
                return is_number and expected - margin <= actual <= expected + margin
        return bool(expected == actual)


def order(value: object) -> tuple[int, Any]:
    match value:
        case bool():
            return 1, value
        case int() | float():
            return 0, value
        case str():
            return 2, value
        case list():
            return 3, [order(item) for item in value]
    return 4, 0
