import math
import unittest

from answers import Comparison, to_json


class Answers(unittest.TestCase):
    def check(self, comparison, table):
        for expected, actual, matches in table:
            with self.subTest(expected=expected, actual=actual):
                self.assertIs(comparison.matches(to_json(expected), to_json(actual)), matches)

    def test_values_compare_as_in_the_judge(self):
        table = [
            (12, 12.0, True),
            (12, 12.0000001, False),
            (2**53 + 1, float(2**53), False),
            (0.5, 0.5000009, True),
            (0.5, 0.500002, False),
            (1e9, 1_000_000_900, True),
            (0.5, math.nan, False),
            (0.5, 10**400, False),
            ([1], [True], False),
            (True, 1, False),
            (1, "1", False),
            ([[1, 2]], [(1.0, 2)], True),
            ([1], {1}, False),
            ([1, 2], [1], False),
            ([1, 2], [2, 1], False),
        ]
        self.check(Comparison(), table)

    def test_any_order_counts_repeats_and_keeps_inner_order(self):
        table = [
            ([1, 2, 2], [2.0, 1, 2], True),
            ([1, 2, 2], [1, 1, 2], False),
            ([[1, 2]], [[2, 1]], False),
            ([1, 2], ["2", None], False),
        ]
        self.check(Comparison(any_order=True), table)
