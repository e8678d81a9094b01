import marshal
import tomllib
import unittest
from pathlib import Path

from report import case_block, summary
from study import Study
from trial import Case


class Report(unittest.TestCase):
    def test_a_case_block_reads_back_as_the_case(self):
        given = {"words": [['가"\\', "😀\n\x7f"], []], "flag": True, "rate": 1e-7}
        block = case_block(list(given), Case(marshal.dumps(list(given.values())), "[1,2]"))
        self.assertEqual(tomllib.loads(block), {"cases": [{"input": given, "expected": [1, 2]}]})

    def test_the_rate_leaves_out_equivalent_mutants(self):
        for killed, percent, is_enough in ((19, "95.0%", True), (18, "94.7%", False)):
            study = Study(Path(), [], killed, missed=[None], equivalent=[None] * 5)
            text, verdict = summary([study])
            self.assertIn(percent, text)
            self.assertIs(verdict, is_enough)
