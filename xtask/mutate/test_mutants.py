import unittest

from mutants import mutants


def changed_lines(source):
    return [mutant.after for mutant in mutants(source)]


class Mutants(unittest.TestCase):
    def test_each_expression_gets_exactly_these_changes(self):
        table = {
            "a < b": ["a <= b", "a >= b"],
            "a == b": ["a != b", "a <= b", "a >= b"],
            "a == 'up'": ["a != 'up'", "a == 'u'"],
            "a // b": ["a / b", "a % b"],
            "a + [b]": [],
            "a and a": ["a or a", "a"],
            "a[0]": ["a[1]", "a[-1]"],
            "a[b:]": ["a[:]", "a[b:-1]"],
            "min(a)": ["max(a)"],
            "sorted(a)": ["a", "sorted(a, reverse=True)"],
            "a.sort(reverse=True)": ["a.sort(reverse=False)"],
            "a if b else c": ["a if not b else c"],
        }
        for expression, changes in table.items():
            with self.subTest(expression):
                found = changed_lines(f"def solution():\n    return {expression}")
                self.assertCountEqual(found, [f"return {change}" for change in changes])

    def test_only_statements_that_test_the_cases_are_dropped(self):
        source = '''import sys
sys.setrecursionlimit(9000)
def solution(items):
    """A docstring."""
    best = None
    for item in items:
        if item is best:
            break
        best = item
        if item:
            continue
    return best
'''
        found = mutants(source)
        self.assertEqual([mutant.line for mutant in found if mutant.after == "pass"], [2, 8, 9])
        self.assertEqual([mutant.after for mutant in found if mutant.line < 6], ["pass"])

    def test_a_mutant_differs_in_its_line_alone(self):
        source = "def solution(a):\n    a += 1\n    return -a"
        for mutant in mutants(source):
            self.assertIn(mutant.before, source.splitlines()[mutant.line - 1])
            self.assertEqual(mutant.source, source.replace(mutant.before, mutant.after))
        self.assertCountEqual(
            changed_lines(source), ["a -= 1", "pass", "a += 2", "a += 0", "return a"]
        )
