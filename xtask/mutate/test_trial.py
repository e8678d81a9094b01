import marshal
import unittest

from answers import Comparison
from trial import Case, Failure, Miss, first_miss

CASES = [Case(marshal.dumps([[n]]), str(n)) for n in (1, 2, 3)]


class Trial(unittest.TestCase):
    def test_the_first_failing_case_is_named_with_its_failure(self):
        table = {
            "return 0": Failure.WRONG,
            "return a[1]": Failure.CRASH,
            "raise SystemExit(0)": Failure.CRASH,
            "while True: pass": Failure.ENDLESS,
            "return 9 ** 9 ** 9": Failure.ENDLESS,
        }
        for statement, failure in table.items():
            with self.subTest(statement):
                source = f"def solution(a):\n    if a == [1]: return 1\n    {statement}"
                self.assertEqual(first_miss(source, CASES, Comparison()), Miss(CASES[1], failure))

    def test_a_program_is_judged_by_what_it_prints(self):
        cases = [Case(b"", '"2\\n4"', "2")]
        source = "n = int(input())\nprint(n, end=' \\n')\nprint(n * {})"
        self.assertIsNone(first_miss(source.format(2), cases, Comparison()))
        miss = first_miss(source.format(3), cases, Comparison())
        self.assertEqual(miss, Miss(cases[0], Failure.WRONG))

    def test_each_call_gets_fresh_arguments_and_globals(self):
        source = "seen = []\ndef solution(a):\n    seen.append(a.pop())\n    return sum(seen)"
        self.assertIsNone(first_miss(source, CASES * 2, Comparison()))
