import unittest

from query_mutants import query_mutants


def changes(source):
    return [mutant.source for mutant in query_mutants(source)]


class QueryMutants(unittest.TestCase):
    def test_each_term_is_dropped_whole(self):
        self.assertEqual(
            changes("(WHERE a BETWEEN 1 AND 2 AND (b OR 'c AND') LIMIT 1)"),
            ["(WHERE (b OR 'c AND') LIMIT 1)", "(WHERE a BETWEEN 1 AND 2 LIMIT 1)"],
        )

    def test_a_lone_key_takes_its_clause_along(self):
        self.assertEqual(changes("t ORDER BY f(a, b) DESC;"), ["t ;", "t ORDER BY f(a, b) ;"])

    def test_joins_bounds_and_counts_are_swapped(self):
        for source, expected in [
            ("a JOIN b", "a LEFT JOIN b"),
            ("a LEFT OUTER JOIN b", "a JOIN b"),
            ("LEFT(a, 1) >= b", "LEFT(a, 1) > b"),
            ("COUNT(a), COUNT(*) -- a > b", "COUNT(DISTINCT a), COUNT(*) -- a > b"),
            ("COUNT(DISTINCT a)", "COUNT( a)"),
        ]:
            self.assertEqual(changes(source), [expected])
